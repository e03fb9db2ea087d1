/* A right program may print in the middle of a move, with the tiles gathered but not yet merged,
 * or merged but not yet gathered. Such a board is illegal, and no fault. */
#ifndef TILES_PRINTED_HALVES_H
#define TILES_PRINTED_HALVES_H

#include "tiles/printed/tree.h"

/* Whether finishing a move makes this node legal, and its children go on from the finished one. */
bool halves_explain(const Tree *tree, int node);

#endif
