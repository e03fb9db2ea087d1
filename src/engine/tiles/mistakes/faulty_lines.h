/* The common wrong ways to move a line. A patch gives one to some or all directions. */
#ifndef TILES_MISTAKES_FAULTY_LINES_H
#define TILES_MISTAKES_FAULTY_LINES_H

#include "tiles/mistakes/program.h"

/* A tile that was just made merges again: with the next tile, with the one before it, or both. */
extern const LineRule MERGE_AGAIN_ONWARDS, MERGE_AGAIN_WALLWARDS, MERGE_AGAIN_BOTH_WAYS;
extern const LineRule PAIR_FROM_FAR_END;
extern const LineRule MERGE_BEFORE_GATHER;
extern const LineRule LEAVE_HOLES;
/* Equal tiles merge across any number of others, or across one. */
extern const LineRule JUMP_OVER_ANY, JUMP_OVER_ONE;
extern const LineRule BOXED_EQUALITY;
extern const LineRule MERGE_IN_PLACE;
extern const LineRule ONE_MERGE_PER_LINE;
extern const LineRule FIXED_PAIRS;
extern const LineRule STALE_CELLS;
extern const LineRule NEVER_MERGE, LAST_PAIR_STAYS, LAST_CELL_STAYS, PARTNER_STAYS;
extern const LineRule LAST_CELLS_NEVER_MERGE;

#endif
