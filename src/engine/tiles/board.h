/* A 2048 board, as a plain value: assigning one copies it.
 * A cell holds an exponent: 0 is empty, 1 is the tile 2, 10 is the tile 1024. */
#ifndef TILES_BOARD_H
#define TILES_BOARD_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

enum {
    BOARD_MAX_SIZE = 32,
    BOARD_MAX_CELLS = BOARD_MAX_SIZE * BOARD_MAX_SIZE,
    BOARD_MAX_EXPONENT = 30, /* the tiles sum to at most 2^30, so no merge overflows an int */
    BOARD_MAX_MOVES = 64,

    JUDGE_MAX_SIZE = 20,
    JUDGE_MAX_EXPONENT = 10,
    JUDGE_MOVES = 5,
    JUDGE_HARD_MOVES = 10,
};

typedef struct {
    int size;
    uint8_t cells[BOARD_MAX_CELLS]; /* row by row; the first size × size are used */
} Board;

static inline int board_cell_count(const Board *board) {
    return board->size * board->size;
}

/* The number shown for an exponent; 0 for an empty cell. */
static inline int tile_value(int exponent) {
    return exponent == 0 ? 0 : 1 << exponent;
}

/* The exponent of a tile (0 for the value 0), or -1 if no cell can hold this value. */
int tile_exponent(int64_t value);

/* The one validator: every function in tiles/ is safe on a board that it accepts. */
bool board_is_valid(const Board *board);

/* The ways in which a board is none that the judge would give. */
typedef struct {
    bool size, tile, empty;
} BoardBeyondJudge;

BoardBeyondJudge board_beyond_judge(const Board *board);

/* Copies only the cells in use, which on a small board is much quicker than assigning it. */
void board_copy(Board *to, const Board *from);
bool board_equal(const Board *a, const Board *b);
/* The exponent of the largest tile. */
int board_largest(const Board *board);
int64_t board_sum(const Board *board);

/* The judge's input format. `aligned` pads the columns for people to read. */
void board_write(const Board *board, bool aligned, Text *text);

#endif
