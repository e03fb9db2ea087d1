/* The lesson "one move": slide.c's stages, stopped after each one. A line is lifted out, gathered,
 * merged one tile at a time, and written back. */
#ifndef TILES_LESSON_MOVE_TRACE_H
#define TILES_LESSON_MOVE_TRACE_H

#include "base/position.h"
#include "tiles/slide.h"

enum { MOVE_LIFT, MOVE_GATHER, MOVE_MERGE, MOVE_WRITE, MOVE_PHASES };
enum { MOVE_MAX_STEPS = BOARD_MAX_SIZE * (BOARD_MAX_SIZE + MOVE_PHASES) };

extern const char *const MOVE_PHASE_NAMES[MOVE_PHASES];

/* Lists the steps in order and returns their count. A step's place is its line, counted from 0;
 * while merging, `at` is the index of the gathered tile that is looked at. */
int move_trace_steps(const Board *board, Direction direction, Position steps[MOVE_MAX_STEPS]);

typedef struct {
    Board board; /* with the finished lines written back */
    Line read;
    Line gathered;
    Line merged;
    int merged_so_far; /* how many tiles of `merged` exist at this step */
} MoveStep;

/* `position` is one of the listed steps. */
void move_trace_step(const Board *board, Direction direction, Position position, MoveStep *step);

/* Where each tile goes, by the cell it starts in; NO_CELL for an empty cell. */
typedef struct {
    int16_t to[BOARD_MAX_CELLS];
} Motion;

void move_trace_motion(const Board *board, Direction direction, Motion *motion);

#endif
