/* What the clues know about each board that the program answered. */
#ifndef TILES_CLUES_RUNS_H
#define TILES_CLUES_RUNS_H

#include "base/watcher.h"
#include "clues/casebook.h"
#include "tiles/board.h"

typedef struct {
    Board board;
    int tile_count;
    int largest; /* values, not exponents */
    int sum;
    int by_depth[BOARD_MAX_MOVES + 1]; /* the answer for each number of moves up to the limit */
} BoardDetail;

static inline const BoardDetail *detail_of(const Run *run) {
    return run->detail;
}

static inline const Board *board_of(const Run *run) {
    return &detail_of(run)->board;
}

/* Solves every board. Returns false if the watcher stopped it. */
bool board_runs_study(Casebook *book, int move_limit, const Watcher *watcher);

/* The run of an image of this board, or NULL. Image 0 is the board itself. */
const Run *image_run(const Casebook *book, Board board, int image);

#endif
