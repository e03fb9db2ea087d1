/* Boards on which the faulty rules differ from the right one and from each other, which random
 * boards seldom make them do. tests/tools/choose-boards.c finds them. */
#ifndef TILES_MISTAKES_CHOSEN_H
#define TILES_MISTAKES_CHOSEN_H

#include "tiles/lesson/symmetry.h"

enum { CHOSEN_BOARDS = 40, CHOSEN_TESTS = CHOSEN_BOARDS * IMAGE_COUNT };

/* First the boards as they are, the most useful first, and then their mirror images. */
void chosen_board(Board *board, int index, int move_limit);

#endif
