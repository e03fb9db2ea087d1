#include "tiles/printed/probes.h"

#include <string.h>

/* Rows of exponents. */
static const char *const PROBES[PROBE_COUNT] = {
    /* Each usual mistake in a line changes the first move, in every direction. Tiles of 128 are too
     * large for Java to compare with ==. */
    "01227 11107 11211 01707 12717",
    /* Nearly each does here, at an even size. */
    "1112 0101 1111 2112",
    /* This goes on merging deep into the search, which is all that a cut text shows of 10 moves. */
    "1120311 1012112 2111022 0221213 3102111 1211022 1123101",
};

Board probe_board(int index) {
    const char *rows = PROBES[index];
    Board board = {.size = (int)strcspn(rows, " ")};
    for (int cell = 0; cell < board_cell_count(&board); cell++) {
        board.cells[cell] = (uint8_t)(rows[cell + cell / board.size] - '0');
    }
    return board;
}
