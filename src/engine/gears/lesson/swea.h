/* Four gears as SWEA 4013 gives them. */
#ifndef GEARS_LESSON_SWEA_H
#define GEARS_LESSON_SWEA_H

#include "gears/puzzle.h"

/* One case, without the count of cases above it: K, the teeth with spaces, and the commands. */
void swea_write_case(const GearPuzzle *puzzle, Text *text);

#endif
