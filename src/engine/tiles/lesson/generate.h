/* Boards that are made up: seeded random ones, and those written in the source. */
#ifndef TILES_LESSON_GENERATE_H
#define TILES_LESSON_GENERATE_H

#include "base/random.h"
#include "tiles/board.h"

typedef struct {
    int size;
    int percent_full;
    int lowest; /* exponents, from 1 to JUDGE_MAX_EXPONENT */
    int highest;
} BoardRecipe;

/* The board has at least one tile, as the judge promises. */
void board_generate(Board *board, BoardRecipe recipe, Random *random);

/* Rows of exponents in base 32, such as "101 000 000". */
Board board_of_rows(const char *rows);

#endif
