/* The exact solver: the largest tile within a move limit, and a shortest way to it.
 *
 * It deepens one move at a time. A move at most doubles the largest tile, so each round asks one
 * question: can twice the best so far be reached? Whatever was proven when a search is stopped
 * still holds. */
#ifndef TILES_FAST_SOLVER_H
#define TILES_FAST_SOLVER_H

#include "base/watcher.h"
#include "tiles/fast/playout.h"

typedef struct {
    int best;    /* the exponent that `moves` reaches */
    Moves moves; /* a shortest sequence to it */
    int proven;  /* by_depth is known up to this many moves; the move limit once finished */
    uint8_t by_depth[BOARD_MAX_MOVES + 1];
    int64_t nodes;
    Playout playout; /* the best sequence known that is not proven, for a stop */
} Solution;

typedef struct {
    const Board *board;
    int move_limit;
    size_t table_bytes; /* the most that it may take; any amount gives the same result */
    const Watcher *watcher;
} SolverJob;

enum { SOLVER_TABLE_BYTES = 160 << 20, SOLVER_CANNOT_TELL = -1 };

/* The largest tile that is known to be reachable, proven or not, and a way to it. */
Playout solution_so_far(const Solution *solution);

/* `solution` is kept up to date, so the watcher may read it. */
void solver_solve(SolverJob job, Solution *solution);

/* Only the largest exponent, which is quicker: every round has all of the moves. It cannot tell if
 * it is stopped, or if the limit is high. */
int solver_answer(SolverJob job);

/* Solves the four boards that a first move leaves, each with one move fewer. They are deepened
 * together, so that a stop leaves all four about equally far. The limit is at least 1. */
void solver_first_moves(SolverJob job, Solution solutions[DIRECTION_COUNT]);

#endif
