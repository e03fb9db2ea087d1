/* Right and faulty side by side, move by move. */
#ifndef TILES_MISTAKES_COMPARE_H
#define TILES_MISTAKES_COMPARE_H

#include "diagnosis/subject.h"
#include "tiles/mistakes/program.h"

/* One program along a sequence. */
typedef struct {
    int best;          /* its answer, as an exponent */
    Moves way_to_best; /* in its own search, which the track need not follow */
    Moves moves;
    Board boards[PROGRAM_MAX_MOVES + 1]; /* the starting board, and the one after each move */
    bool shares_board;                   /* whether other branches move the board in between */
    Board before[PROGRAM_MAX_MOVES];     /* the board as each move finds it */
} Track;

typedef struct {
    Track right;
    Track faulty;
    int parting; /* the first step at which they differ; 0 if only what is read differs */
} TrackPair;

/* The sequence that best shows the mistake, played by the right rule and the faulty one. Unless
 * program_can_search, a program must be the right one but for its move limit. If the
 * programs' watcher stops it, the pair means nothing. */
void tiles_compare(const Program *right, const Program *faulty, const Board *board,
                   TrackPair *pair);

/* Whether the comparison on this board shows the rule's mistake at a glance. */
bool tiles_teaches(int rule, Trial trial);

#endif
