#include "tiles/board.h"

#include <string.h>

int tile_exponent(int64_t value) {
    for (int exponent = 0; exponent <= BOARD_MAX_EXPONENT; exponent++) {
        if (tile_value(exponent) == value) return exponent;
    }
    return -1;
}

bool board_is_valid(const Board *board) {
    return board->size >= 1 && board->size <= BOARD_MAX_SIZE &&
           board_largest(board) <= BOARD_MAX_EXPONENT &&
           board_sum(board) <= tile_value(BOARD_MAX_EXPONENT);
}

BoardBeyondJudge board_beyond_judge(const Board *board) {
    const int largest = board_largest(board);
    return (BoardBeyondJudge){
        .size = board->size > JUDGE_MAX_SIZE,
        .tile = largest > JUDGE_MAX_EXPONENT,
        .empty = largest == 0,
    };
}

void board_copy(Board *to, const Board *from) {
    to->size = from->size;
    memcpy(to->cells, from->cells, (size_t)board_cell_count(from));
}

bool board_equal(const Board *a, const Board *b) {
    return a->size == b->size && memcmp(a->cells, b->cells, (size_t)board_cell_count(a)) == 0;
}

int board_largest(const Board *board) {
    int largest = 0;
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        if (board->cells[cell] > largest) largest = board->cells[cell];
    }
    return largest;
}

int64_t board_sum(const Board *board) {
    int64_t sum = 0;
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        sum += tile_value(board->cells[cell]);
    }
    return sum;
}

void board_write(const Board *board, bool aligned, Text *text) {
    const int width = aligned ? text_int_width(tile_value(board_largest(board))) : 0;
    text_add_int(text, board->size);
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        const int value = tile_value(board->cells[cell]);
        text_add_char(text, cell % board->size == 0 ? '\n' : ' ');
        for (int used = text_int_width(value); used < width; used++) text_add_char(text, ' ');
        text_add_int(text, value);
    }
    text_add_char(text, '\n');
}
