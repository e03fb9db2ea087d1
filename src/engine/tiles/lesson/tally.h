/* How many of all the sequences reach the answer. */
#ifndef TILES_LESSON_TALLY_H
#define TILES_LESSON_TALLY_H

#include "base/watcher.h"
#include "tiles/board.h"

typedef struct {
    int reaching;
    int sequences;
} Tally;

/* The limit is at most SEARCH_MAX_MOVES. Returns false if the watcher stopped it. */
bool tally_sequences(const Board *board, int move_limit, const Watcher *watcher, Tally *tally);

#endif
