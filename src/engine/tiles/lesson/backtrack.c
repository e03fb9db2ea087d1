#include "tiles/lesson/backtrack.h"

#include <string.h>

enum { CALLS_PER_REPORT = 128 };

typedef struct {
    Backtrack *search;
    Observer observer;
    SeenBoards seen;
    bool stopped;
} Run;

int backtrack_leaves_under(const Backtrack *search, int depth) {
    return 1 << (2 * (search->move_limit - depth));
}

bool backtrack_at_leaf(const Backtrack *search) {
    return search->phase == SEARCH_CALL && search->path.count == search->move_limit;
}

int backtrack_first_leaf(const Backtrack *search) {
    int leaf = 0;
    for (int i = 0; i < search->path.count; i++) {
        leaf += search->path.directions[i] * backtrack_leaves_under(search, i + 1);
    }
    return leaf;
}

static void show(const Run *run, SearchPhase phase, int cut) {
    run->search->phase = phase;
    run->search->cut = cut;
    if (run->observer.see) run->observer.see(run->observer.context, run->search);
    run->search->best_before = run->search->best;
}

static void count_call(Run *run) {
    Backtrack *search = run->search;
    if (++search->calls % CALLS_PER_REPORT != 0) return;
    const double done = (double)backtrack_first_leaf(search) / backtrack_leaves_under(search, 0);
    run->stopped = watcher_says_stop(run->observer.watcher, done);
}

/* Returns the largest tile found in this call and below it. */
static int visit(Run *run, int depth) {
    Backtrack *search = run->search;
    const int moves_left = search->move_limit - depth;
    const Board *board = &search->boards[depth];
    int found = board_largest(board);
    count_call(run);
    memset(search->branches[depth], BRANCH_UNTRIED, DIRECTION_COUNT);

    /* A cut can end a branch above the leaves, so with cuts every call reads its board. */
    if ((moves_left == 0 || search->cuts) && found > search->best) search->best = found;
    const int hopeless =
        moves_left > 0 ? cut_before_moves(search->cuts, board, found, search->best, moves_left) : 0;
    show(run, SEARCH_CALL, hopeless);
    if (moves_left == 0 || hopeless) return found;

    for (Direction direction = UP; direction <= RIGHT && !run->stopped; direction++) {
        Board *next = &search->boards[depth + 1];
        int8_t *branch = &search->branches[depth][direction];
        search->path.directions[search->path.count++] = (uint8_t)direction;
        *next = *board;
        show(run, SEARCH_COPY, 0);

        const Slide move = slide(next, direction);
        const int cut = cut_after_move(search->cuts, &run->seen, next, move, moves_left - 1);
        if (cut) *branch = BRANCH_SKIPPED;
        show(run, SEARCH_MOVE, cut);
        if (!cut) {
            const int below = visit(run, depth + 1);
            if (below > found) found = below;
            *branch = (int8_t)below;
            show(run, SEARCH_RETURN, 0);
        }
        search->path.count--;
    }
    return found;
}

bool backtrack(Backtrack *search, const Board *board, int move_limit, int cuts, Observer observer) {
    *search = (Backtrack){.move_limit = move_limit, .cuts = cuts, .boards = {*board}};
    Run run = {.search = search, .observer = observer};
    visit(&run, 0);
    seen_free(&run.seen);
    if (!run.stopped) show(&run, SEARCH_DONE, 0);
    return !run.stopped;
}
