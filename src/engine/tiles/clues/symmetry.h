/* Clues from a board's images. The rules treat all directions alike, so mirroring or turning a
 * board never changes the right answer. */
#ifndef TILES_CLUES_SYMMETRY_H
#define TILES_CLUES_SYMMETRY_H

#include "clues/casebook.h"

/* Adds at most one clue: the direction that fails, or else the images that differ. */
void find_asymmetry(Casebook *book, int move_limit);

/* A board that fails alike in its images, while the number of moves is right. Returns whether
 * there is one. */
bool find_shared_fault(Casebook *book, int move_limit);

#endif
