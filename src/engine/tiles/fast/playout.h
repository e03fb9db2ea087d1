/* Seeded random play. It proves nothing, but where the exact search can only see a dozen moves
 * ahead, using all of the moves blindly often makes a larger tile. */
#ifndef TILES_FAST_PLAYOUT_H
#define TILES_FAST_PLAYOUT_H

#include "tiles/moves.h"

typedef struct {
    int best; /* an exponent */
    Moves moves;
} Playout;

/* The best of a few games, cut off where it makes its largest tile. */
Playout playout_best(const Board *board, int move_limit);

#endif
