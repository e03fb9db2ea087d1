#include "tiles/lesson/backtrack.h"

#include <string.h>

typedef struct {
    Backtrack *search;
    const Outline *outline;
    Observer observer;
    SeenBoards seen;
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

/* Returns the largest tile found in this call and below it. */
static int visit(Run *run, int node, int depth) {
    Backtrack *search = run->search;
    const Outline *outline = run->outline;
    const int moves_left = search->move_limit - depth;
    int found = outline->largest[node];
    search->calls++;
    memset(search->branches[depth], BRANCH_UNTRIED, DIRECTION_COUNT);

    /* A cut can end a branch above the leaves, so with cuts every call reads its board. */
    if ((moves_left == 0 || search->cuts) && found > search->best) search->best = found;
    const int hopeless =
        moves_left > 0 ? cut_before_moves(search->cuts, NULL, found, search->best, moves_left) : 0;
    show(run, SEARCH_CALL, hopeless);
    if (moves_left == 0 || hopeless) return found;

    for (Direction direction = UP; direction <= RIGHT; direction++) {
        int8_t *branch = &search->branches[depth][direction];
        search->path.directions[search->path.count++] = (uint8_t)direction;
        show(run, SEARCH_COPY, 0);

        const int next = outline_child(node, direction);
        const uint16_t moved = outline->board[next];
        const bool changed = moved != outline->board[node];
        const int cut = cut_after_move(search->cuts, &run->seen, moved, changed, moves_left - 1);
        if (cut) *branch = BRANCH_SKIPPED;
        show(run, SEARCH_MOVE, cut);
        if (!cut) {
            const int below = visit(run, next, depth + 1);
            if (below > found) found = below;
            *branch = (int8_t)below;
            show(run, SEARCH_RETURN, 0);
        }
        search->path.count--;
    }
    return found;
}

void backtrack(Backtrack *search, const Outline *outline, int cuts, Observer observer) {
    *search = (Backtrack){.move_limit = outline->move_limit, .cuts = cuts};
    Run run = {.search = search, .outline = outline, .observer = observer};
    visit(&run, 0, 0);
    seen_free(&run.seen);
    show(&run, SEARCH_DONE, 0);
}
