/* A sequence of moves, and its one notation for player, solver and link: "LUDLU". */
#ifndef TILES_MOVES_H
#define TILES_MOVES_H

#include "tiles/slide.h"

/* U, D, L or R. */
char direction_letter(Direction direction);
/* The direction of a letter, or -1. */
int direction_of_letter(char letter);

typedef struct {
    int count;
    uint8_t directions[BOARD_MAX_MOVES];
} Moves;

/* Returns false for any letter but U, D, L and R, or for too many moves. */
bool moves_parse(Moves *moves, const char *letters);
void moves_write(const Moves *moves, Text *text);

#endif
