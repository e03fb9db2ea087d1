/* Seeded random boards. */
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

#endif
