/* The boards that a search has met, each with the most moves it had left.
 * Ten moves can meet 350,000 boards of 1 KiB, so a board is known by a 56-bit hash. The chance that
 * two of that many share one is below one in a million. */
#ifndef TILES_LESSON_SEEN_H
#define TILES_LESSON_SEEN_H

#include "tiles/board.h"

/* Zeroed, it is empty. It grows up to a limit, and then takes no new board. */
typedef struct {
    size_t count;
    size_t slots;
    uint64_t *entries; /* the hash above a byte of moves left + 1; 0 is a free slot */
} SeenBoards;

void seen_free(SeenBoards *seen);

uint64_t board_hash(const Board *board);

/* Whether the board was met with at least as many moves left. If not, it has been now.
 * Any other number of 56 bits that tells the boards apart will do for a hash. */
bool seen_before(SeenBoards *seen, uint64_t hash, int moves_left);

#endif
