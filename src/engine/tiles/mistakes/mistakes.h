/* The known mistakes in 2048 programs, each a change to the right Program. */
#ifndef TILES_MISTAKES_MISTAKES_H
#define TILES_MISTAKES_MISTAKES_H

#include "diagnosis/diagnosis.h"
#include "tiles/mistakes/program.h"

/* Its setting is the move limit, at most BACKTRACK_MAX_MOVES. A closer look is one move. */
extern const Subject TILES_SUBJECT;

Program tiles_mistaken_program(int mistake, int variant, int move_limit);

#endif
