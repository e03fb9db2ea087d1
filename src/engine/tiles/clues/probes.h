/* Which boards to ask a wrong 2048 program about, so that its answers give clues. */
#ifndef TILES_CLUES_PROBES_H
#define TILES_CLUES_PROBES_H

#include "clues/casebook.h"

/* `has_simple_fault`: a board with nothing to search is wrong, so harder ones would add nothing. */
void want_boards(Casebook *book, int move_limit, bool has_simple_fault);

#endif
