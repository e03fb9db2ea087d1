#include "tiles/lesson/generate.h"

#include <string.h>

void board_generate(Board *board, BoardRecipe recipe, Random *random) {
    *board = (Board){.size = recipe.size};
    const int never_empty = random_between(random, 0, board_cell_count(board) - 1);
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        if (random_between(random, 1, 100) <= recipe.percent_full || cell == never_empty) {
            board->cells[cell] = (uint8_t)random_between(random, recipe.lowest, recipe.highest);
        }
    }
}

Board board_of_rows(const char *rows) {
    Board board = {.size = (int)strcspn(rows, " ")};
    for (int cell = 0; *rows; rows++) {
        if (*rows == ' ') continue;
        board.cells[cell++] = (uint8_t)(*rows <= '9' ? *rows - '0' : *rows - 'a' + 10);
    }
    return board;
}
