#include "tiles/lesson/cuts.h"

static int sum_above(const Board *board, int exponent) {
    int sum = 0;
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        if (board->cells[cell] > exponent) sum += tile_value(board->cells[cell]);
    }
    return sum;
}

int cut_before_moves(int cuts, const Board *board, int largest, int best, int moves_left) {
    /* A move at most doubles a tile, so no tile up to this one can be part of a new best. */
    const int weak = best > moves_left ? best - moves_left : 0;
    if ((cuts & CUT_BOUND) && largest <= weak) return CUT_BOUND;
    /* A tile is the sum of those that went into it, and a new best is at least twice the old. */
    if ((cuts & CUT_SUM) && sum_above(board, weak) / 2 < tile_value(best)) return CUT_SUM;
    return 0;
}

int cut_after_move(int cuts, SeenBoards *seen, uint64_t hash, bool changed, int moves_left) {
    if ((cuts & CUT_UNCHANGED) && !changed) return CUT_UNCHANGED;
    if ((cuts & CUT_SEEN) && seen_before(seen, hash, moves_left)) return CUT_SEEN;
    return 0;
}
