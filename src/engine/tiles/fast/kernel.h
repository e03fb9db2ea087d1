/* The fast search's moves, in wasm SIMD. slide.h is the rule; this must only agree with it.
 *
 * After any move the tiles lie packed against one wall. Mirrors and transposes of a board have the
 * same answer, so the kernel forgets which wall it was, and keeps just the lines, each starting at
 * the wall. An empty line can never matter again, so it is dropped too:
 *
 *     . 4 2        2 4
 *     . . .   =    8          The four moves become: merge from the start or from the end,
 *     . . 8                   either as the lines are or after turning them.
 */
#ifndef TILES_FAST_KERNEL_H
#define TILES_FAST_KERNEL_H

#include "tiles/slide.h"

typedef struct {
    int count;
    int longest;
    uint8_t lengths[BOARD_MAX_SIZE];
    /* Exponents, and zeros after each line's end. Lines past `count` hold anything. */
    uint8_t tiles[BOARD_MAX_SIZE][BOARD_MAX_SIZE];
} PackedLines;

/* The lines of a board, with their tiles gathered in this direction but not merged. */
void packed_from_board(PackedLines *lines, const Board *board, Direction direction);

int packed_largest(const PackedLines *lines);

/* The lines across these, with their gaps closed. Each starts at the side of the first old line. */
void packed_turn(const PackedLines *from, PackedLines *to);

/* Uneven means that a run of 3, 5, 7 … equal tiles left one over. Only then do the two ends give
 * different lines: 2 2 2 becomes 4 2, or 2 4. */
typedef enum { NOTHING_MERGED, MERGED_EVENLY, MERGED_UNEVENLY } Merging;

/* Merges every line from its start, or from its end, which then becomes the start. */
Merging packed_merge(const PackedLines *from, bool from_end, PackedLines *to);

/* Whether no line is longer than the one before it, or than the one after it if `backwards`. Then
 * the tiles already lie against that side. */
bool packed_lean(const PackedLines *lines, bool backwards);

/* What a move on one axis does to the tiles of one value. Its two directions pair equally many. */
typedef struct {
    int pairs;
    uint32_t promising; /* a bit for each line of this axis that may then hold twice the value */
} Pairing;

/* The tiles of one value, and what the next move would do to them, found without making it. */
typedef struct {
    int tiles;
    Pairing along, across;
} Census;

Census packed_census(const PackedLines *lines, int exponent);

/* The tiles of one value once the lines are merged, and a limit on how many pairs of them the move
 * after that can make. */
typedef struct {
    int tiles;
    int most_pairs[2]; /* after merging from the start, and from the end */
} Preview;

/* Looks only at the chosen lines, which must include all that come to hold the value: the
 * promising ones of the census of `exponent` - 1. */
Preview packed_preview(const PackedLines *lines, uint32_t chosen, int exponent);

#endif
