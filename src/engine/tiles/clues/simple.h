/* Clues from answers that need no search to judge: a lone tile, a pair, a board on which nothing
 * moves, and numbers that the board could never give. */
#ifndef TILES_CLUES_SIMPLE_H
#define TILES_CLUES_SIMPLE_H

#include "clues/casebook.h"

void find_simple_faults(Casebook *book);

#endif
