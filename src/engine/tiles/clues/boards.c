#include "tiles/clues/boards.h"

Board board_ladder(int moves) {
    const int rungs = moves < LONGEST_LADDER ? moves : JUDGE_MAX_EXPONENT;
    Board board = {.size = rungs + 1};
    for (int rung = 1; rung <= rungs; rung++) board.cells[rung] = (uint8_t)rung;
    /* The judge has no tile for one more rung, so the longest starts with a 2 out of line. */
    board.cells[moves < LONGEST_LADDER ? 0 : board.size] = 1;
    return board;
}

Board board_ladder_with_gap(int moves) {
    Board board = {.size = moves + 2, .cells = {1}};
    for (int rung = 1; rung <= moves; rung++) board.cells[rung + 1] = (uint8_t)rung;
    return board;
}

Board board_zigzag(int moves) {
    static const char ZIGZAGS[LONGEST_ZIGZAG][12] = {
        "011 000 000", "100 000 010", "000 001 102", "000 013 120", "310 421 000",
        "113 204 056", "653 421 100", "510 241 003", "251 410 300", "612 351 004",
        "052 014 361", "145 213 006", "513 246 100",
    };
    return board_of_rows(ZIGZAGS[moves - 1]);
}

Board board_easiest(int moves) {
    return moves <= LONGEST_LADDER ? board_ladder(moves) : board_zigzag(moves);
}

Board board_enlarged(const Board *board, int size) {
    Board result = {.size = size};
    const int margin = size - board->size;
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        result.cells[(cell / board->size + margin) * size + cell % board->size + margin] =
            board->cells[cell];
    }
    return result;
}

Board board_lowered(const Board *board) {
    int lowest = BOARD_MAX_EXPONENT;
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        if (board->cells[cell] > 0 && board->cells[cell] < lowest) lowest = board->cells[cell];
    }
    Board result = *board;
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        if (board->cells[cell] > 0) result.cells[cell] = (uint8_t)(board->cells[cell] - lowest + 1);
    }
    return result;
}
