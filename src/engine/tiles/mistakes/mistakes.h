/* The known mistakes in 2048 programs, each variant a list of patches to the right Program. */
#ifndef TILES_MISTAKES_MISTAKES_H
#define TILES_MISTAKES_MISTAKES_H

#include "diagnosis/subject.h"
#include "tiles/mistakes/program.h"

/* Its setting is the move limit; past MODELLED_MOVES, only the right rule applies. A closer look is
 * one move. */
extern const Subject TILES_SUBJECT;

Program tiles_program(int rule, int move_limit);

#endif
