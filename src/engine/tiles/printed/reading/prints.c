#include "tiles/printed/reading/prints.h"

#include <stdlib.h>

#include "base/memory.h"

void prints_grid(const Prints *prints, int index, Grid *grid) {
    const int size = grid->size = prints->size;
    const int width = prints->blocks.width;
    const int64_t *corner = blocks_at(&prints->blocks, prints->first + index);
    corner += prints->margin * (width + 1);
    for (int cell = 0; cell < size * size; cell++) {
        grid->cells[cell] = corner[cell / size * width + cell % size];
    }
}

int prints_label(const Prints *prints, int index, int kind) {
    return prints->blocks.labels[prints->first + index].numbers[kind];
}

static Hashes hashes_at(const Prints *prints, int index) {
    Grid grid;
    prints_grid(prints, index, &grid);
    return grid_hashes(&grid);
}

/* How many tiles the blocks hold in all, inside the square from `margin` to before `end`. */
static int count_tiles(const Blocks *blocks, int margin, int end) {
    int count = 0;
    for (int row = 0; row < blocks->count * blocks->height; row++) {
        if (row % blocks->height < margin || row % blocks->height >= end) continue;
        for (int column = margin; column < end && column < blocks->width; column++) {
            count += blocks->numbers[row * blocks->width + column] > 1;
        }
    }
    return count;
}

/* Padding lies after the board, and before it too if the program counts from 1. */
static bool crop(Prints *prints) {
    const Blocks *blocks = &prints->blocks;
    const int size = prints->size = prints->start.size;
    if (blocks->width == size) return true;
    prints->margin = count_tiles(blocks, 1, size + 1) > count_tiles(blocks, 0, size);
    if (prints->margin + size <= blocks->height &&
        hashes_at(prints, 0).shape == prints->start_hashes.shape) {
        return true;
    }
    /* Tiles slide to every wall, so between them the boards show where the walls are. */
    const int all = count_tiles(blocks, 0, blocks->width);
    prints->margin = all > 0 && count_tiles(blocks, 1, blocks->width) == all;
    for (prints->size = 1; prints->size <= BOARD_MAX_SIZE; prints->size++) {
        const int end = prints->margin + prints->size;
        if (count_tiles(blocks, 0, end) == all) return end <= blocks->height;
    }
    return false;
}

/* The puzzle stands one cell down and to the right, and no tile reaches the first row or column. */
static bool is_shifted(const Prints *prints) {
    const Blocks *blocks = &prints->blocks;
    const int size = prints->puzzle->size;

    if (blocks->width != size || count_tiles(blocks, 0, size) > count_tiles(blocks, 1, size))
        return false;
    for (int cell = 0; cell < size * size; cell++) {
        if (cell < size || cell % size == 0) continue;
        if (blocks->numbers[cell] != tile_value(prints->puzzle->cells[cell - size - 1]))
            return false;
    }
    return board_sum(prints->puzzle) > 0;
}

bool prints_start_from(Prints *prints, int index) {
    Grid grid;
    prints_grid(prints, index, &grid);
    const Hashes hashes = grid_hashes(&grid);
    const bool same = grid.size == prints->start.size && hashes.shape == prints->start_hashes.shape;
    if (same) return false;
    prints->from_puzzle = false;
    if (!hashes.valid) return false;
    grid_to_board(&grid, &prints->start);
    prints->start_hashes = hashes;
    return true;
}

/* The input is a size and a board. So is a board under a bare depth, but then the next has one. */
static bool starts_with_input(const Prints *prints) {
    const Labels *labels = prints->blocks.labels;
    if (!labels[0].alone || labels[0].numbers[LABEL_LAST] != prints->size) return false;
    return !labels[1].alone || labels[1].numbers[LABEL_LAST] == 0 ||
           hashes_at(prints, 0).shape == prints->start_hashes.shape;
}

void prints_read(Prints *prints, const char *text, const Board *puzzle) {
    *prints = (Prints){.puzzle = puzzle,
                       .start = *puzzle,
                       .start_hashes = board_hashes(puzzle),
                       .from_puzzle = true};
    blocks_read(&prints->blocks, text, puzzle);
    if (prints->blocks.count == 0 || !crop(prints)) return;

    prints->shifted = is_shifted(prints);
    const bool echoed = starts_with_input(prints);
    if (echoed || prints->size != puzzle->size) prints_start_from(prints, 0);
    prints->first = echoed;
    prints->count = prints->blocks.count - prints->first;
    prints->hashes = memory_new((size_t)prints->count + 1, sizeof *prints->hashes);
    for (int i = 0; i < prints->count; i++) prints->hashes[i] = hashes_at(prints, i);
}

void prints_free(Prints *prints) {
    blocks_free(&prints->blocks);
    free(prints->hashes);
}
