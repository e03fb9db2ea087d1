/* What a set of cuts leaves of the search, at any move limit: the calls that the listings for ten
 * moves make. Unlike backtrack.h it shows no step, so nothing but the search takes time. */
#ifndef TILES_LESSON_COST_H
#define TILES_LESSON_COST_H

#include "base/watcher.h"
#include "tiles/board.h"

typedef struct {
    int64_t calls;
    int best; /* an exponent */
    bool finished;
} Cost;

/* `cost` is up to date whenever the watcher is asked. */
void cost_measure(Cost *cost, const Board *board, int move_limit, int cuts, const Watcher *watcher);

#endif
