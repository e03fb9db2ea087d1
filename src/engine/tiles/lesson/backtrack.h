/* The search of tiles/search.c as the lesson shows it: with cuts that can be switched on, and an
 * observer that hears of every step. It stores no step, and reads its boards off an outline. */
#ifndef TILES_LESSON_BACKTRACK_H
#define TILES_LESSON_BACKTRACK_H

#include "tiles/lesson/cuts.h"
#include "tiles/lesson/outline.h"
#include "tiles/moves.h"

typedef enum {
    SEARCH_CALL,   /* the call for this path begins */
    SEARCH_COPY,   /* the caller copies its board, to try the path's last move */
    SEARCH_MOVE,   /* it moves the copy */
    SEARCH_RETURN, /* the call for this path has returned to its caller */
    SEARCH_DONE,
    SEARCH_PHASES,
} SearchPhase;

enum { BRANCH_UNTRIED = -1, BRANCH_SKIPPED = -2 };

typedef struct {
    int move_limit;
    int cuts;

    SearchPhase phase;
    Moves path;
    int cut; /* the cut that ends this branch at this step, or 0 */
    int calls;
    int best; /* exponents */
    int best_before;

    /* The largest tile found in each finished branch of the call at each depth. */
    int8_t branches[SEARCH_MAX_MOVES + 1][DIRECTION_COUNT];
} Backtrack;

typedef struct {
    void (*see)(void *context, const Backtrack *search);
    void *context;
} Observer;

/* Leaves the last step in `search`. */
void backtrack(Backtrack *search, const Outline *outline, int cuts, Observer observer);

/* Whether this step begins a call with no move left. */
bool backtrack_at_leaf(const Backtrack *search);
/* The first leaf under the current path, among all 4^limit in visiting order. */
int backtrack_first_leaf(const Backtrack *search);
/* How many leaves lie under a call at this depth. */
int backtrack_leaves_under(const Backtrack *search, int depth);

#endif
