#include "tiles/lesson/tally.h"

#include "tiles/lesson/backtrack.h"

static void count_leaf(void *context, const Backtrack *search) {
    if (!backtrack_at_leaf(search)) return;
    Tally *tally = context;
    if (search->best > search->best_before) tally->reaching = 0;
    if (board_largest(&search->boards[search->move_limit]) == search->best) tally->reaching++;
    tally->sequences++;
}

bool tally_sequences(const Board *board, int move_limit, const Watcher *watcher, Tally *tally) {
    *tally = (Tally){0};
    Backtrack search;
    return backtrack(&search, board, move_limit, 0, (Observer){count_leaf, tally, watcher});
}
