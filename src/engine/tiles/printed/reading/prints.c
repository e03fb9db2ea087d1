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

/* The nearest and the furthest row or column in which one of the first blocks holds a tile. */
static void find_extent(const Blocks *blocks, int count, int *nearest, int *furthest) {
    *nearest = blocks->width;
    *furthest = 0;
    for (int i = 0; i < count * blocks->width * blocks->height; i++) {
        if (blocks->numbers[i] < 2) continue;
        const int row = i / blocks->width % blocks->height;
        const int column = i % blocks->width;
        if (row < *nearest) *nearest = row;
        if (column < *nearest) *nearest = column;
        if (row > *furthest) *furthest = row;
        if (column > *furthest) *furthest = column;
    }
}

/* Padding lies after the board, and before it too if the program counts from 1. */
static bool crop(Prints *prints) {
    const Blocks *blocks = &prints->blocks;
    int nearest;
    int furthest;
    prints->size = prints->start.size;
    if (blocks->width == prints->size) return true;
    find_extent(blocks, 1, &nearest, &furthest);
    for (; prints->margin <= 1 && prints->margin <= nearest; prints->margin++) {
        const int end = prints->margin + prints->size;
        if (furthest >= end || end > blocks->height) continue;
        if (hashes_at(prints, 0).turned[UNTURNED] == prints->start_hashes.turned[UNTURNED]) {
            return true;
        }
    }
    /* Tiles slide to every wall, so between them the boards show where the walls are. */
    find_extent(blocks, blocks->count, &nearest, &furthest);
    prints->margin = nearest > 0 && furthest > 0;
    prints->size = furthest + 1 - prints->margin;
    return furthest < blocks->height && prints->size <= BOARD_MAX_SIZE;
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
    *prints = (Prints){.start = *puzzle, .start_hashes = board_hashes(puzzle), .from_puzzle = true};
    blocks_read(&prints->blocks, text, puzzle);
    if (prints->blocks.count == 0 || !crop(prints)) return;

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
