/* Whether the illegal boards are legal moves of boards that earlier branches left behind. */
#ifndef TILES_PRINTED_RESTORING_H
#define TILES_PRINTED_RESTORING_H

#include "tiles/printed/tree.h"

/* If they are, returns the node that each node really came from, for the caller to free. If not,
 * returns NULL. */
int *restoring_origins(const Tree *tree);

#endif
