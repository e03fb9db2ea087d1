/* A model of a student's program: how it moves a line, and how it searches. */
#ifndef TILES_MISTAKES_PROGRAM_H
#define TILES_MISTAKES_PROGRAM_H

#include "tiles/lesson/backtrack.h"

enum { DIRECTION_ORDERS = 24, PROGRAM_MAX_MOVES = BACKTRACK_MAX_MOVES + 1 };

typedef struct Program Program;

/* What a program found: its answer as an exponent, and the moves that it got there by. */
typedef struct {
    int best;
    Moves moves;
} Finding;

struct Program {
    const LineRule *up_and_left;
    const LineRule *down_and_right;
    int move_limit;
    Direction order[DIRECTION_COUNT];
    bool copies_once_per_call; /* for search_one_shared_board */

    Finding (*search)(const Program *program, const Board *board);
    /* The stages of search_every_sequence. `path` ends with the move in question. */
    bool (*follows)(const Moves *path, Slide move);
    int (*reads)(const Board *board, Slide last_move, int moves_left);
};

/* The boards along a sequence; the first is the starting board. */
typedef struct {
    Moves moves;
    Board boards[PROGRAM_MAX_MOVES + 1];
} Track;

/* The right program. */
Program program_new(int move_limit);
/* Sets the `index`-th direction order; the first is up, down, left, right. */
void program_set_order(Program *program, int index);
Slide program_slide(const Program *program, Board *board, Direction direction);

#endif
