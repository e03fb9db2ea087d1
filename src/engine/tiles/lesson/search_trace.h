/* The lesson "the search": any step of backtrack.c, found by searching the outline again.
 * Going back, jumping and opening a link are then all the same operation. */
#ifndef TILES_LESSON_SEARCH_TRACE_H
#define TILES_LESSON_SEARCH_TRACE_H

#include "tiles/lesson/backtrack.h"

extern const char *const SEARCH_PHASE_NAMES[SEARCH_PHASES];

typedef struct {
    Board board;
    Outline outline; /* the board's */
    int cuts;
} SearchLesson;

/* A path and a phase, written as "ULLcall". */
typedef struct {
    bool exists;
    Moves path;
    SearchPhase phase;
} SearchPosition;

bool search_position_parse(SearchPosition *position, const char *name);
void search_position_write(const SearchPosition *position, Text *text);

typedef struct {
    Backtrack now;
    /* boards[d] is the board after d moves of the path. Keeping it is all the backtracking. */
    Board boards[SEARCH_MAX_MOVES + 1];
    int depth;         /* of the call that is under way */
    int64_t ceiling;   /* its largest tile, doubled for every move left */
    int leaves_passed; /* visited or cut away */
    int total_calls;
    SearchPosition back;
    SearchPosition next;
    SearchPosition over; /* where this branch, or else the next one, has ended */
    SearchPosition out;  /* where the call under way has ended */
    SearchPosition next_best;
} SearchStep;

/* Returns false if the search never takes that step. */
bool search_trace_step(const SearchLesson *lesson, const SearchPosition *position,
                       SearchStep *step);

/* The start of a call, counted from 1; past the last one, the end. */
SearchPosition search_trace_call(const SearchLesson *lesson, int call);
/* The call for a path, or the step at which a cut ends the way to it. */
SearchPosition search_trace_towards(const SearchLesson *lesson, const Moves *path);

typedef struct {
    int leaf_count;
    const uint8_t *leaves; /* in the outline: the largest tile after each sequence, in order */
    bool visited[OUTLINE_MAX_LEAVES]; /* false where a cut spares the visit */
    int best_count;
    int best_calls[BOARD_MAX_EXPONENT]; /* the calls that raise the best */
    int answer;
    int calls;
    int calls_with_one_cut[STEPPED_CUT_KINDS];
} SearchMap;

void search_trace_map(const SearchLesson *lesson, SearchMap *map);

typedef struct {
    int reaching;
    int sequences;
} Tally;

/* How many of all the sequences reach the answer. */
Tally search_trace_tally(const Outline *outline);

#endif
