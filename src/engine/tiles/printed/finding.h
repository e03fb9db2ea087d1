/* What the printed boards show, and the token that stands for it in a link (docs/links.md). */
#ifndef TILES_PRINTED_FINDING_H
#define TILES_PRINTED_FINDING_H

#include "tiles/moves.h"
#include "tiles/printed/reading/grid.h"

/* Tokens hold these numbers, so a new kind goes last. */
typedef enum {
    SEEN_UNCLEAR,
    SEEN_LEGAL,
    SEEN_WRONG_MOVE,
    SEEN_WRONG_BOARD,
    SEEN_NOT_RESTORED,
    SEEN_TOO_DEEP,
    SEEN_TOO_SHALLOW,
    SEEN_BEST_NOT_RECORDED,
    SEEN_LOST_SEQUENCE,
    SEEN_SHIFTED,
    SEEN_KINDS,
} SeenKind;

enum { NO_DIRECTION = DIRECTION_COUNT };

typedef struct {
    SeenKind kind;
    int depth; /* the number of the move that it is about; 0 for the start, or if not known */
    int move_limit;
    int direction;
    Board before;  /* the board that the move should start from */
    Grid got;      /* the board that the program printed */
    Board started; /* the board that the move did start from */
    int64_t answer;
    int tile;    /* the exponent that the program misses, or should not reach */
    Moves moves; /* a sequence that makes it */
} Finding;

/* Which members a kind has, besides the first four. `tile` goes with `answer`. */
typedef struct {
    const char *name;
    bool no_fault;
    bool before, got, started, answer, moves;
} FindingParts;

FindingParts finding_parts(SeenKind kind);

/* `token` must be empty. */
void finding_encode(const Finding *finding, Text *token);
/* On true its boards are valid, and its members agree with each other. */
bool finding_decode(Finding *finding, const char *token);

#endif
