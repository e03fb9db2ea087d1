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

/* A starting board. It may have gaps anywhere, so its four moves are made by the plain slide, and
 * only once for all the rounds. */
typedef struct {
    const Board *board;
    int64_t sum_from[BOARD_MAX_EXPONENT + 2]; /* of its tiles of at least each exponent */
    int slides_made;
    struct {
        Slide slide;
        int64_t sum_from[BOARD_MAX_EXPONENT + 2];
        PackedLines lines;
    } after[DIRECTION_COUNT];
} Root;

void root_begin(Root *root, const Board *board);

/* Finds the first sequence, in the order up, down, left, right, that makes the target exponent.
 * The target must be out of reach in `moves` - 2. If `moves` - 1 suffice this still succeeds, and
 * may end on a spare move. The board is the searcher's, or one that follows from it. */
bool searcher_reaches(Searcher *searcher, Root *root, int target, int moves, Moves *path);

#endif
