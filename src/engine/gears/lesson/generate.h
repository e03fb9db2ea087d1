/* Seeded random gears puzzles. */
#ifndef GEARS_LESSON_GENERATE_H
#define GEARS_LESSON_GENERATE_H

#include "base/random.h"
#include "gears/puzzle.h"

void gear_puzzle_generate(GearPuzzle *puzzle, Scoring scoring, int gear_count, int command_count,
                          Random *random);

#endif
