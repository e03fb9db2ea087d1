#include "tiles/lesson/cost.h"

#include "tiles/lesson/cuts.h"
#include "tiles/lesson/pace.h"

typedef struct {
    Cost *cost;
    int cuts;
    Pace pace;
    SeenBoards seen;
} Run;

/* This call has `share` of the whole tree, and `done` of the tree lies before it. */
static void visit(Run *run, const Board *board, int largest, int moves_left, double done,
                  double share) {
    Cost *cost = run->cost;
    cost->calls++;
    if (largest > cost->best) cost->best = largest;
    if (moves_left == 0) return;
    if (cut_before_moves(run->cuts, board, largest, cost->best, moves_left)) return;
    if (pace_stops(&run->pace, board, done)) return;

    /* Visiting a leaf is cheaper than looking it up, and most boards are leaves. */
    const int cuts = moves_left > 1 ? run->cuts : run->cuts & ~CUT_SEEN;
    share /= DIRECTION_COUNT;
    for (Direction direction = UP; direction <= RIGHT && !run->pace.stopped; direction++) {
        Board next;
        board_copy(&next, board);
        const Slide move = slide(&next, direction);
        const uint64_t hash = cuts & CUT_SEEN ? board_hash(&next) : 0;
        if (cut_after_move(cuts, &run->seen, hash, move.changed, moves_left - 1)) continue;
        const int top = move.largest_made > largest ? move.largest_made : largest;
        visit(run, &next, top, moves_left - 1, done + (int)direction * share, share);
    }
}

void cost_measure(Cost *cost, const Board *board, int move_limit, int cuts,
                  const Watcher *watcher) {
    *cost = (Cost){0};
    Run run = {.cost = cost, .cuts = cuts, .pace.watcher = watcher};
    visit(&run, board, board_largest(board), move_limit, 0, 1);
    seen_free(&run.seen);
    cost->finished = !run.pace.stopped;
}
