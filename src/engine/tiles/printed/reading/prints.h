/* The boards in a program's output, in the order in which it printed them. */
#ifndef TILES_PRINTED_READING_PRINTS_H
#define TILES_PRINTED_READING_PRINTS_H

#include "tiles/printed/reading/blocks.h"
#include "tiles/printed/reading/grid.h"

typedef struct {
    Blocks blocks;
    int size, margin; /* the part of each block that is the board */
    int first;        /* the first block that is not the echoed input */
    int count;
    Hashes *hashes;

    const Board *puzzle;
    Board start; /* the echoed input, or else the puzzle, unless the text starts from another */
    Hashes start_hashes;
    bool from_puzzle; /* the start is the puzzle */
    bool shifted; /* the array counts from 1 and was printed from 0, so its far edges are lost */
} Prints;

void prints_read(Prints *prints, const char *text, const Board *puzzle);
void prints_free(Prints *prints);

void prints_grid(const Prints *prints, int index, Grid *grid);
/* The label of this kind before a board. Index `count` gives the one after the last. */
int prints_label(const Prints *prints, int index, int kind);
/* Takes this board as the start. Returns whether that changes the start. */
bool prints_start_from(Prints *prints, int index);

#endif
