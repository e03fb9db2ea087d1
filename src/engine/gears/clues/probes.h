/* Which puzzles to ask a wrong gears program about, so that its answers give clues. */
#ifndef GEARS_CLUES_PROBES_H
#define GEARS_CLUES_PROBES_H

#include "gears/clues/rows.h"

/* What the runs have shown so far. */
typedef struct {
    bool score_fault, turn_fault, wrong_command;
} GearFindings;

void want_rows(Casebook *book, Scoring scoring, GearFindings found);

#endif
