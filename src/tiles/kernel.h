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
#ifndef TILES_KERNEL_H
#define TILES_KERNEL_H

#include "tiles/slide.h"

typedef struct {
    int count;
    int longest;
    uint8_t lengths[BOARD_MAX_SIZE];
    /* Exponents, and zeros after each line's end. Lines past `count` hold anything. */
    uint8_t tiles[BOARD_MAX_SIZE][BOARD_MAX_SIZE];
} Lines;

/* The lines of a board whose tiles have just moved in this direction. */
void lines_from_board(Lines *lines, const Board *board, Direction direction);

/* The lines across these, with their gaps closed. Each starts at the side of the first old line. */
void lines_turn(const Lines *from, Lines *to);

/* Merges every line from its start, or from its end, which then becomes the start. Returns whether
 * anything merged. */
bool lines_merge(const Lines *from, bool from_end, Lines *to);

/* Whether no line is longer than the one before it, or than the one after it if `backwards`. Then
 * the tiles already lie against that side. */
bool lines_lean(const Lines *lines, bool backwards);

/* What the next move would do to the tiles of one value, found without making it. The two
 * directions of an axis pair up equally many. */
typedef struct {
    int tiles;
    int pairs_along;
    int pairs_across;
} Census;

Census lines_census(const Lines *lines, int exponent);

/* Copies just the lines that may hold a tile of this value once they are merged. Their
 * `longest` is only an upper bound. */
void lines_select(const Lines *from, int exponent, Lines *to);

#endif
