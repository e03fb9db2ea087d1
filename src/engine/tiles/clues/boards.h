/* Boards that each try one thing. */
#ifndef TILES_CLUES_BOARDS_H
#define TILES_CLUES_BOARDS_H

#include "tiles/slide.h"

/* The eight images of a board are the sums of these. The mirrors come before the transposition. */
enum { MIRROR_LEFT_RIGHT = 1, MIRROR_UP_DOWN = 2, TRANSPOSE = 4, IMAGE_COUNT = 8 };

Board board_image(const Board *board, int image);
/* The move on the image that does what `direction` does on the board. */
Direction direction_image(Direction direction, int image);

/* Rows of exponents in base 32, such as "101 000 000". */
Board board_of_rows(const char *rows);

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
