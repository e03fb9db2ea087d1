/* A program that prints only the last board of each sequence shows no single move. But where three
 * of four sibling leaves are right, their parent was right, and the fourth is one wrong move. */
#ifndef TILES_PRINTED_LEAVES_H
#define TILES_PRINTED_LEAVES_H

#include "tiles/printed/finding.h"
#include "tiles/printed/reading/prints.h"

/* Whether there is one board for each sequence of moves, and the first is not at depth 0. */
bool leaves_are_all(const Prints *prints, int move_limit);
/* For such a text; if every leaf is right, it notes that too. `strays` is from shapes_find_strays.
 */
bool leaves_find_fault(const Prints *prints, const bool *strays, Finding *finding);

#endif
