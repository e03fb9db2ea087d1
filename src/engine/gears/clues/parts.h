/* Clues from runs in which no turn needs to spread: the score alone, and one gear's rotation. */
#ifndef GEARS_CLUES_PARTS_H
#define GEARS_CLUES_PARTS_H

#include "clues/casebook.h"

/* Each adds at most one clue, and returns whether it did. */
bool find_score_fault(Casebook *book);
bool find_lone_turn_fault(Casebook *book);
bool find_repeated_turn_fault(Casebook *book);

#endif
