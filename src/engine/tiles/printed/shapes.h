/* Sets of boards, each known by its shape: the hash that no turn changes. */
#ifndef TILES_PRINTED_SHAPES_H
#define TILES_PRINTED_SHAPES_H

#include "tiles/printed/reading/prints.h"

typedef struct {
    uint64_t *slots;
    size_t mask;
} Shapes;

/* Room for this many. */
Shapes shapes_new(int most);
void shapes_free(Shapes *shapes);
/* Returns whether it is new. */
bool shapes_add(Shapes *shapes, uint64_t shape);
bool shapes_have(const Shapes *shapes, uint64_t shape);

/* For each board, whether it is a stray: one that follows neither from an earlier board nor, as
 * far as a bounded search can tell, from the start. The caller frees the list. */
bool *shapes_find_strays(const Prints *prints, int move_limit);

#endif
