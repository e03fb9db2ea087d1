/* The cuts that the lessons teach. None can change the answer. Tiles are exponents. */
#ifndef TILES_LESSON_CUTS_H
#define TILES_LESSON_CUTS_H

#include "tiles/lesson/seen.h"
#include "tiles/slide.h"

enum {
    CUT_UNCHANGED = 1, /* skip a move that changes nothing */
    CUT_BOUND = 2,     /* stop when doubling on every move left cannot beat the best */
    CUT_SEEN = 4,      /* skip a board already met with at least as many moves left */
    CUT_SUM = 8,       /* stop when the tiles that can still beat the best sum to too little */

    /* Those that backtrack.h can show step by step. */
    STEPPED_CUTS = CUT_UNCHANGED | CUT_BOUND | CUT_SEEN,
    STEPPED_CUT_KINDS = 3,
    ALL_CUTS = STEPPED_CUTS | CUT_SUM,
};

/* The one of `cuts` that ends a call before it tries a move, or 0. Only CUT_SUM reads the board. */
int cut_before_moves(int cuts, const Board *board, int largest, int best, int moves_left);

/* The one of `cuts` that spares the call for a moved board, or 0. Only CUT_SEEN reads the hash. */
int cut_after_move(int cuts, SeenBoards *seen, uint64_t hash, bool changed, int moves_left);

#endif
