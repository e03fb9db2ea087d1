/* Clues that a program fails only past some size, of tile or of board, or on a single cell. Each
 * marks the runs that it explains, so that they are not blamed on a move as well. */
#ifndef TILES_CLUES_SCALE_H
#define TILES_CLUES_SCALE_H

#include "clues/casebook.h"

/* Boards up to this size are small: a program that fails one has more wrong than its sizes. */
enum { SMALL_BOARD = 4 };
/* From this tile up, a narrow type or a boxed number can be to blame. */
enum { LARGE_TILE = 128 };

void find_large_tiles(Casebook *book);
void find_large_board(Casebook *book);

/* Sets the wrong 1×1 runs aside if a lone tile is right on a larger board. Returns their clue,
 * whose id is NULL if there is none. */
Clue set_single_cells_aside(Casebook *book);

#endif
