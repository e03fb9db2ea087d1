#include "tiles/printed/probes.h"

#include "tiles/lesson/generate.h"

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
    return board_of_rows(PROBES[index]);
}
