/* What a gears program's scores show about its bug, and the puzzles that would show more. */
#ifndef GEARS_CLUES_CLUES_H
#define GEARS_CLUES_CLUES_H

#include "gears/clues/reading.h"

WrongCommand gears_find_clues(Casebook *book, Scoring scoring);

#endif
