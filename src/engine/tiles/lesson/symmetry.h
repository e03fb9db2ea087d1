/* The eight ways to turn and mirror a board. None changes its answer. */
#ifndef TILES_LESSON_SYMMETRY_H
#define TILES_LESSON_SYMMETRY_H

#include "tiles/board.h"

/* A symmetry is a sum of these; 0 leaves the board as it is. */
enum { MIRROR_ROWS = 1, MIRROR_COLUMNS = 2, TRANSPOSE = 4, SYMMETRY_COUNT = 8 };

void board_transform(Board *to, const Board *from, int symmetry);

#endif
