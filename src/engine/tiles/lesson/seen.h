/* The boards that a search has met, each with the most moves it had left. */
#ifndef TILES_LESSON_SEEN_H
#define TILES_LESSON_SEEN_H

#include "tiles/board.h"

typedef struct {
    size_t slots;
    size_t entry_size;
    uint8_t *entries; /* per slot: moves left + 1 (0 if the slot is free), then the cells */
} SeenBoards;

/* Room for up to `boards` boards of this one's size. */
SeenBoards seen_new(const Board *like, int boards);
void seen_free(SeenBoards *seen);

/* Whether the board was met with at least as many moves left. If not, it has been now. */
bool seen_before(SeenBoards *seen, const Board *board, int moves_left);

#endif
