/* What the diagnosis is told about 2048: its rules, what each says to a test, and the tests. */
#ifndef TILES_MISTAKES_MISTAKES_H
#define TILES_MISTAKES_MISTAKES_H

#include "diagnosis/subject.h"
#include "tiles/mistakes/variants.h"

/* Its setting is the move limit; past MODELLED_MOVES, only the right rule applies. A closer look is
 * one move. */
extern const Subject TILES_SUBJECT;

#endif
