#include "tiles/lesson/backtrack.h"

#include <string.h>

#include "tiles/lesson/seen.h"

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

static int cut_after_move(Run *run, const Board *next, Slide move, int moves_left) {
    const int cuts = run->search->cuts;
    if ((cuts & CUT_UNCHANGED) && !move.changed) return CUT_UNCHANGED;
    if ((cuts & CUT_SEEN) && seen_before(&run->seen, next, moves_left)) return CUT_SEEN;
    return 0;
}

/* Returns the largest tile found in this call and below it. */
static int visit(Run *run, int depth) {
    Backtrack *search = run->search;
    const int moves_left = search->move_limit - depth;
    int found = board_largest(&search->boards[depth]);
    count_call(run);
    memset(search->branches[depth], BRANCH_UNTRIED, DIRECTION_COUNT);

    /* A cut can end a branch above the leaves, so with cuts every call reads its board. */
    if ((moves_left == 0 || search->cuts) && found > search->best) search->best = found;
    const bool hopeless = (search->cuts & CUT_BOUND) && moves_left > 0 &&
                          (found == 0 || found + moves_left <= search->best);
    show(run, SEARCH_CALL, hopeless ? CUT_BOUND : 0);
    if (moves_left == 0 || hopeless) return found;

    for (Direction direction = UP; direction <= RIGHT && !run->stopped; direction++) {
        Board *next = &search->boards[depth + 1];
        int8_t *branch = &search->branches[depth][direction];
        search->path.directions[search->path.count++] = (uint8_t)direction;
        *next = search->boards[depth];
        show(run, SEARCH_COPY, 0);

        const int cut = cut_after_move(run, next, slide(next, direction), moves_left - 1);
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
    const int most_calls = backtrack_leaves_under(search, 0) * 4 / 3;
    Run run = {search, observer, seen_new(board, cuts & CUT_SEEN ? most_calls : 0), false};
    visit(&run, 0);
    seen_free(&run.seen);
    if (!run.stopped) show(&run, SEARCH_DONE, 0);
    return !run.stopped;
}
