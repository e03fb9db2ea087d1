/* A model of a student's program: the right one, with a list of patches. Each patch changes one
 * thing and leaves the rest, so they can be combined. */
#ifndef TILES_MISTAKES_PROGRAM_H
#define TILES_MISTAKES_PROGRAM_H

#include "base/watcher.h"
#include "tiles/moves.h"
#include "tiles/search.h"

/* A program may be set for MODELLED_MOVES, and then go one too far. */
enum { MODELLED_MOVES = JUDGE_HARD_MOVES, PROGRAM_MAX_MOVES = MODELLED_MOVES + 1 };
enum { NOTHING_READ = -1 };

/* A set of directions has the bit 1 << direction for each. */
enum { EVERY_DIRECTION = (1 << DIRECTION_COUNT) - 1 };

/* What happens to a line between reading and writing back. */
typedef struct {
    void (*first)(Line *line); /* rightly, line_gather */
    void (*then)(Line *line);  /* rightly, line_merge */
    bool leaves_rest;          /* the cells past the line's end are not emptied */
} LineRule;

typedef enum {
    COPY_FOR_EACH_BRANCH,
    COPY_ONCE_PER_CALL,
    COPY_NEVER,
    COPY_TO_ONE_BACKUP, /* which every call saves to, and restores from after each branch */
} Copying;

typedef struct Program Program;

/* The stages of a call: the set of directions that it tries, whether it follows the move that
 * `path` ends with, and the exponent that it reads off its board, or NOTHING_READ. */
typedef int Tries(const Program *program, const Board *board);
typedef bool Follows(const Moves *path, Slide move);
typedef int Reads(const Board *board, Slide last_move, int moves_left);

struct Program {
    const LineRule *lines[DIRECTION_COUNT];
    int move_limit;
    Direction order[DIRECTION_COUNT];
    bool order_matters;
    int never_tried; /* a set of directions */
    bool keeps_last; /* each leaf overwrites the best */
    Copying copying;
    Tries *tries;
    Follows *follows;
    Reads *reads;
    bool search_patched; /* in its copying, in what it follows, or in what it reads */
    bool shows_own_way;
    const Watcher *watcher; /* of its searches, or NULL */
};

/* What is left out stays as it was. Of two patches that replace the same thing the later wins,
 * while extra moves add up. */
typedef struct {
    const LineRule *line;
    int only_in; /* the set of directions that get `line`, if not all */
    int moves;   /* the move limit, whatever the program is set for */
    int extra_moves;
    const Direction *order;
    int never_tried;
    int ends_with; /* each leaf overwrites the best, and this one direction is tried last */
    Tries *tries;
    Follows *follows;
    Reads *reads;
    Copying copying;    /* one of the faulty kinds */
    bool shows_own_way; /* a comparison shows its own sequence, even where that gets less far */
} Patch;

/* What a program found: its answer as an exponent, and the moves that it got there by. */
typedef struct {
    int best;
    Moves moves;
    bool stopped; /* by the watcher, so that this is only what it had found by then */
} Finding;

/* The right program, with these patches. Its move limit must not end past PROGRAM_MAX_MOVES. */
Program program_new(int move_limit, const Patch *patches, int count);

Slide program_slide(const Program *program, Board *board, Direction direction);
/* Whether the search takes a moment at most: at ten moves, only on boards up to 4×4. */
bool program_can_search(const Program *program, const Board *board);
Finding program_search(const Program *program, const Board *board);

/* Leaves the board of the call at `path` as the branch for `direction` finds it. Without a copy for
 * each branch, those before it have moved it. */
void program_reach_branch(const Program *program, Board *board, Moves path, Direction direction);

#endif
