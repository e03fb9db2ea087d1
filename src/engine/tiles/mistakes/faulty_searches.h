/* The common wrong ways to search. Each replaces a stage of the right Program. */
#ifndef TILES_MISTAKES_FAULTY_SEARCHES_H
#define TILES_MISTAKES_FAULTY_SEARCHES_H

#include "tiles/mistakes/program.h"

Tries tries_most_merges;
Follows follows_every_move, follows_no_repeat, follows_other_axis, follows_no_reversal;
Follows follows_rising, follows_a_merge;
Reads reads_merges_only, reads_leaves_only;

#endif
