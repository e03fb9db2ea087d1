/* A shortest command list to each of the 16 scores of four gears, by breadth-first search.
 * Each gear stands in one of 8 positions, so there are only 8^4 = 4,096 states. */
#ifndef GEARS_LESSON_TARGETS_H
#define GEARS_LESSON_TARGETS_H

#include "gears/puzzle.h"

enum { TARGET_SCORES = 16, TARGET_STATES = 4096, TARGET_UNREACHABLE = -1 };

typedef struct {
    int16_t first_with_score[TARGET_SCORES];
    int16_t previous[TARGET_STATES];
    Command reached_by[TARGET_STATES];
} Targets;

void targets_search(Targets *targets, const Gear start[SCORED_GEARS]);

/* Writes the list and returns its length, or TARGET_UNREACHABLE. */
int targets_commands(const Targets *targets, int score, Command commands[TARGET_STATES]);

#endif
