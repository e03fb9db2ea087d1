/* Cuts rows into blocks of one width and height: the printed arrays, with any padding still on. */
#ifndef TILES_PRINTED_READING_BLOCKS_H
#define TILES_PRINTED_READING_BLOCKS_H

#include "tiles/board.h"
#include "tiles/printed/reading/rows.h"

typedef struct {
    int width, height, count;
    int64_t *numbers; /* block after block, row by row */
    Labels *labels;   /* before each block, and after the last */
    bool cut;         /* a broken block ended the reading */
} Blocks;

/* The puzzle settles what rows alone cannot, such as four numbers that are a whole 2×2 board. */
void blocks_read(Blocks *blocks, const char *text, const Board *puzzle);
void blocks_free(Blocks *blocks);

static inline int64_t *blocks_at(const Blocks *blocks, int index) {
    return blocks->numbers + index * blocks->width * blocks->height;
}

#endif
