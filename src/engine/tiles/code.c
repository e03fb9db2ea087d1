#include "tiles/code.h"

void board_encode(const Board *board, Text *code) {
    code_begin(code, BOARD_CODE_KIND);
    code_add(code, (uint32_t)board->size - 1, 1);
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        code_add(code, board->cells[cell], 1);
    }
    code_seal(code);
}

CodeStatus board_decode(Board *board, const char *chars, size_t length) {
    CodeReader reader;
    const CodeStatus status = code_open(&reader, BOARD_CODE_KIND, chars, length);
    if (status != CODE_OK) return status;
    *board = (Board){.size = code_take(&reader, 1) + 1};
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        board->cells[cell] = (uint8_t)code_take(&reader, 1);
    }
    return code_finished(&reader) && board_is_valid(board) ? CODE_OK : CODE_DAMAGED;
}
