/* Boards that each try one thing. */
#ifndef TILES_CLUES_BOARDS_H
#define TILES_CLUES_BOARDS_H

#include "tiles/lesson/generate.h"
#include "tiles/lesson/symmetry.h"

enum { LONGEST_LADDER = JUDGE_MAX_EXPONENT + 1, LONGEST_ZIGZAG = 13 };

/* Each needs exactly this many moves, at least 1, for its largest tile. A ladder is the row
 * 2 2 4 8 …, which either of two moves climbs, so a faulty direction does not spoil it; a tile that
 * merges twice climbs it too fast. On a zigzag such a tile gains nothing. */
Board board_ladder(int moves);
Board board_zigzag(int moves);
/* The row 2 0 2 4 8 …, for up to JUDGE_MAX_EXPONENT moves. It takes as many as the ladder. */
Board board_ladder_with_gap(int moves);
/* The ladder, or past the longest ladder the zigzag. */
Board board_easiest(int moves);

/* The same tiles in the last rows and columns of a larger board. */
Board board_enlarged(const Board *board, int size);
/* Every tile halved until the smallest is 2. */
Board board_lowered(const Board *board);

#endif
