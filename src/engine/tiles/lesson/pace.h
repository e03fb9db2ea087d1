/* Asks a watcher about once a millisecond in a search by the plain rule, at any size. */
#ifndef TILES_LESSON_PACE_H
#define TILES_LESSON_PACE_H

#include "base/watcher.h"
#include "tiles/slide.h"

typedef struct {
    const Watcher *watcher;
    int unreported_cells;
    bool stopped;
} Pace;

/* Call it before the four moves of a board. Once it has said stop, it always does. */
static inline bool pace_stops(Pace *pace, const Board *board, double done) {
    enum { CELLS_PER_REPORT = 1 << 16, CELLS_PER_CALL = 16 };
    pace->unreported_cells += DIRECTION_COUNT * (CELLS_PER_CALL + board_cell_count(board));
    if (pace->unreported_cells > CELLS_PER_REPORT && !pace->stopped) {
        pace->unreported_cells = 0;
        pace->stopped = watcher_says_stop(pace->watcher, done);
    }
    return pace->stopped;
}

#endif
