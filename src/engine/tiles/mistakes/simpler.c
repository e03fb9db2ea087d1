#include "tiles/mistakes/simpler.h"

#include <string.h>

#include "base/require.h"
#include "tiles/code.h"

enum { CORNERS = 4, LARGEST_TRIED_EVERY_WAY = 6 };

/* Keeps `size` rows and columns: all but `gap` of each, from the given row and column on. */
static void cut_out(Board *board, int row, int column, int gap) {
    const Board old = *board;
    board->size -= gap;
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        const int y = cell / board->size;
        const int x = cell % board->size;
        board->cells[cell] =
            old.cells[(y < row ? y : y + gap) * old.size + (x < column ? x : x + gap)];
    }
}

static void keep_corner(Board *board, int corner) {
    const int kept = (board->size + 1) / 2;
    cut_out(board, corner / 2 * kept, corner % 2 * kept, board->size - kept);
}

static void drop_row_and_column(Board *board, int cell) {
    const int row = cell / board->size;
    const int column = cell % board->size;
    /* On a large board every pair would be hundreds of runs of the student's program. */
    const bool worth_trying = board->size <= LARGEST_TRIED_EVERY_WAY || row == column;
    if (board->size > 1 && worth_trying) cut_out(board, row, column, 1);
}

static void clear_line(Board *board, int line) {
    const int size = board->size;
    for (int i = 0; i < size; i++) {
        board->cells[line < size ? line * size + i : i * size + line - size] = 0;
    }
}

/* Halves every tile above this exponent, which keeps most merges as they were. */
static void halve_above(Board *board, int exponent) {
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        if (board->cells[cell] > exponent) board->cells[cell]--;
    }
}

static void clear_cell(Board *board, int cell) {
    board->cells[cell] = 0;
}

static void halve_cell(Board *board, int cell) {
    if (board->cells[cell] > 1) board->cells[cell]--;
}

bool tiles_simpler(const char *code, int way, Text *simpler) {
    Board board;
    REQUIRE(board_decode(&board, code, strlen(code)) == CODE_OK);
    const int cells = board_cell_count(&board);
    const struct {
        void (*simplify)(Board *, int);
        int ways;
    } kinds[] = {
        {keep_corner, CORNERS},       {drop_row_and_column, cells},
        {clear_line, 2 * board.size}, {halve_above, board_largest(&board)},
        {clear_cell, cells},          {halve_cell, cells},
    };
    for (int kind = 0; kind < COUNT_OF(kinds); way -= kinds[kind++].ways) {
        if (way >= kinds[kind].ways) continue;
        Board changed = board;
        kinds[kind].simplify(&changed, way);
        if (board_largest(&changed) > 0 && !board_equal(&changed, &board)) {
            board_encode(&changed, simpler);
        }
        return true;
    }
    return false;
}
