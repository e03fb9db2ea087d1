/* The eight images of a board, turned and mirrored. All have the same answer. */
#ifndef TILES_LESSON_SYMMETRY_H
#define TILES_LESSON_SYMMETRY_H

#include "tiles/slide.h"

/* An image is a sum of these. The mirrors come before the transposition. */
enum { MIRROR_LEFT_RIGHT = 1, MIRROR_UP_DOWN = 2, TRANSPOSE = 4, IMAGE_COUNT = 8 };

/* Where a cell lies in the image. */
int cell_image(int size, int row, int column, int image);
Board board_image(const Board *board, int image);
/* The move on the image that does what `direction` does on the board. */
Direction direction_image(Direction direction, int image);

#endif
