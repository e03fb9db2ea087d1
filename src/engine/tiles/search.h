/* The whole solution: try every sequence of moves, depth first. With 5 moves that is 1,024 leaves
 * and 1,365 calls. The searches in fast/, lesson/ and mistakes/ are tested against this one. */
#ifndef TILES_SEARCH_H
#define TILES_SEARCH_H

#include "tiles/board.h"

/* Each further move takes four times as long, so callers that try every sequence stop here. */
enum { SEARCH_MAX_MOVES = 6 };

/* The exponent of the largest tile that these moves can make. */
int search_largest(const Board *board, int moves_left);

#endif
