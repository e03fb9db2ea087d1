/* The tree of every sequence of moves, with only what the lesson's search asks about each board.
 * Making it takes all the moves, 5,460 at the most. Any search of it then takes none, whatever its
 * cuts, so a caller that keeps the outline gets each step at once. */
#ifndef TILES_LESSON_OUTLINE_H
#define TILES_LESSON_OUTLINE_H

#include "base/watcher.h"
#include "tiles/search.h"
#include "tiles/slide.h"

enum { OUTLINE_MAX_LEAVES = 1 << (2 * SEARCH_MAX_MOVES) };
enum { OUTLINE_MAX_NODES = (DIRECTION_COUNT * OUTLINE_MAX_LEAVES - 1) / 3 };

/* The nodes are numbered level by level, from 0 for the starting board. */
typedef struct {
    int move_limit;                     /* at most SEARCH_MAX_MOVES */
    uint8_t largest[OUTLINE_MAX_NODES]; /* exponents */
    uint16_t board[OUTLINE_MAX_NODES];  /* equal boards have the same number */
} Outline;

static inline int outline_child(int node, Direction direction) {
    return DIRECTION_COUNT * node + 1 + (int)direction;
}

/* The first node after this many moves, which is also the number of nodes above it. */
static inline int outline_level(int depth) {
    return (1 << (2 * depth)) / 3;
}

/* Returns false if the watcher stopped it. */
bool outline_make(Outline *outline, const Board *board, int move_limit, const Watcher *watcher);

/* As a code: `o`, version, four digits for each node, checksum. `code` must be empty. */
void outline_encode(const Outline *outline, Text *code);
/* Returns false unless the code is whole, and for this move limit. */
bool outline_decode(Outline *outline, const char *code, int move_limit);

#endif
