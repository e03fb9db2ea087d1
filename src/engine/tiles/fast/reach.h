/* One round of the search: can this board make this tile in this many moves? */
#ifndef TILES_FAST_REACH_H
#define TILES_FAST_REACH_H

#include "base/watcher.h"
#include "tiles/fast/failures.h"
#include "tiles/moves.h"

/* What the rounds of one search share. */
typedef struct {
    FailureTable table;
    const Watcher *watcher;
    double done; /* for the watcher */
    bool stopped;
    int64_t nodes;
    int64_t next_report;
    struct Level *levels;
} Searcher;

void searcher_begin(Searcher *searcher, const Board *board, int move_limit, size_t table_bytes,
                    const Watcher *watcher);
void searcher_end(Searcher *searcher);

/* A starting board. It may have gaps anywhere, so each axis has lines of its own. */
typedef struct {
    const Board *board;
    PackedLines columns, rows;
} Root;

void root_begin(Root *root, const Board *board);

/* Looks for a sequence of at most `moves` that makes the target exponent. Returns the largest
 * exponent at its end, or 0 if there is none. The board is the searcher's, or follows from it.
 *
 * Where no fewer moves will do, `path` gets the first in the order up, down, left, right. Without
 * a path, the search is free to take the moves in a more hopeful order. */
int searcher_reaches(Searcher *searcher, const Root *root, int target, int moves, Moves *path);

#endif
