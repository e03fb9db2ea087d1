/* Right and faulty side by side, command by command. */
#ifndef GEARS_MISTAKES_COMPARE_H
#define GEARS_MISTAKES_COMPARE_H

#include "diagnosis/subject.h"
#include "gears/mistakes/program.h"

typedef struct {
    const GearPuzzle *puzzle;
    const GearProgram *program;
    GearRow right;
    GearRow faulty;
    int done;    /* commands */
    int parting; /* the first command after which the teeth differ; 0 while there is none */
} RowPair;

void row_pair_begin(RowPair *pair, const GearPuzzle *puzzle, const GearProgram *faulty);
/* Carries out the next command on both sides. Returns false if there is none. */
bool row_pair_advance(RowPair *pair);

/* Whether the comparison on this puzzle shows the rule's mistake at a glance. */
bool gears_teaches(int rule, Trial trial);

#endif
