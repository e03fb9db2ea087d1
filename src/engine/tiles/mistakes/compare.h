/* Right and faulty side by side. */
#ifndef TILES_MISTAKES_COMPARE_H
#define TILES_MISTAKES_COMPARE_H

#include "tiles/mistakes/program.h"

typedef struct {
    Track right;
    Track faulty;
    int right_best, faulty_best; /* each program's answer, as an exponent */
    int parting; /* the first step at which they differ; 0 if only what is read differs */
    bool shares_board;
    Board shared[PROGRAM_MAX_MOVES]; /* if so, as each move finds it */
} TrackPair;

/* The sequence that best shows the mistake, played by the right rule and the faulty one. */
void tiles_compare(const Program *right, const Program *faulty, const Board *board,
                   TrackPair *pair);

#endif
