/* Chooses the layout under which the most printed boards are legal moves in one fixed order. */
#ifndef TILES_PRINTED_LAYOUTS_H
#define TILES_PRINTED_LAYOUTS_H

#include "tiles/printed/tree.h"

/* Builds that layout's tree. Returns false if none fits well enough to rely on. */
bool layouts_fit(Tree *tree, int move_limit);

#endif
