/* Lays the printed boards out as a tree, in one layout. */
#ifndef TILES_PRINTED_WALKS_H
#define TILES_PRINTED_WALKS_H

#include "tiles/printed/tree.h"

/* Returns false if the first `count` prints cannot be laid out in this way. */
bool walks_build(Tree *tree, Layout layout, int count);

#endif
