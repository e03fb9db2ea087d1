/* Clues that the program makes too few moves or too many. A faulty move can look like either, so
 * each rests on a ladder and a zigzag together. */
#ifndef TILES_CLUES_DEPTH_H
#define TILES_CLUES_DEPTH_H

#include "clues/casebook.h"
#include "tiles/clues/boards.h"

/* The image in which a zigzag is tried a second time. */
enum { ZIGZAG_CONTROL = TRANSPOSE + MIRROR_UP_DOWN };

/* The run of the zigzag that needs this many moves, or NULL. */
const Run *zigzag_run(const Casebook *book, int moves);

/* The ladder for too few moves is as long as the limit allows. */
int full_ladder(int move_limit);

void find_depth_faults(Casebook *book, int move_limit);

#endif
