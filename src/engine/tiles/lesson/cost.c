#include "tiles/lesson/cost.h"

#include "tiles/lesson/cuts.h"

enum { CELLS_PER_REPORT = 1 << 16, CELLS_PER_CALL = 16 };

typedef struct {
    Cost *cost;
    int cuts;
    const Watcher *watcher;
    SeenBoards seen;
    int unreported_cells;
    bool stopped;
} Run;

/* This call has `share` of the whole tree, and `done` of the tree lies before it. */
static void visit(Run *run, const Board *board, int largest, int moves_left, double done,
                  double share) {
    Cost *cost = run->cost;
    cost->calls++;
    if (largest > cost->best) cost->best = largest;
    if (moves_left == 0) return;
    if (cut_before_moves(run->cuts, board, largest, cost->best, moves_left)) return;

    run->unreported_cells += DIRECTION_COUNT * (CELLS_PER_CALL + board_cell_count(board));
    if (run->unreported_cells > CELLS_PER_REPORT) {
        run->unreported_cells = 0;
        run->stopped = watcher_says_stop(run->watcher, done);
    }

    /* Visiting a leaf is cheaper than looking it up, and most boards are leaves. */
    const int cuts = moves_left > 1 ? run->cuts : run->cuts & ~CUT_SEEN;
    share /= DIRECTION_COUNT;
    for (Direction direction = UP; direction <= RIGHT && !run->stopped; direction++) {
        Board next;
        board_copy(&next, board);
        const Slide move = slide(&next, direction);
        if (cut_after_move(cuts, &run->seen, &next, move, moves_left - 1)) continue;
        const int top = move.largest_made > largest ? move.largest_made : largest;
        visit(run, &next, top, moves_left - 1, done + (int)direction * share, share);
    }
}

void cost_measure(Cost *cost, const Board *board, int move_limit, int cuts,
                  const Watcher *watcher) {
    *cost = (Cost){0};
    Run run = {.cost = cost, .cuts = cuts, .watcher = watcher};
    visit(&run, board, board_largest(board), move_limit, 0, 1);
    seen_free(&run.seen);
    cost->finished = !run.stopped;
}
