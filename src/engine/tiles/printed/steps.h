/* Looks for the first printed board that is not its caller's board after one move. */
#ifndef TILES_PRINTED_STEPS_H
#define TILES_PRINTED_STEPS_H

#include "tiles/printed/finding.h"
#include "tiles/printed/tree.h"

/* Returns whether there is one that a right program could not have printed in some other way.
 * `strays` is from shapes_find_strays. */
bool steps_find_fault(const Tree *tree, const bool *strays, Finding *finding);

/* Whether the board was printed where no move is made, as in a search that only picks directions
 * on its way down, and plays them at the bottom. */
bool steps_are_unmoved(const Tree *tree);

#endif
