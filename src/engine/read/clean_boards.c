/* text   = (blank* board)+ blank*
 * board  = N newline row{N}, with N at least 2
 * row    = N tiles with spaces between them, newline
 */
#include "read/clean_boards.h"

#include "tiles/code.h"

enum { MOST_DIGITS = 9, NONE = -1 };

typedef struct {
    Span rest;
    int line;
} Cursor;

static bool take_char(Cursor *cursor, char c) {
    const bool there = cursor->rest.start < cursor->rest.end && *cursor->rest.start == c;
    cursor->rest.start += there;
    return there;
}

static bool take_newline(Cursor *cursor) {
    const bool there = span_take(&cursor->rest, "\n") || span_take(&cursor->rest, "\r\n");
    cursor->line += there;
    return there;
}

/* With the spaces after it. */
static int take_number(Cursor *cursor) {
    const char *first = cursor->rest.start;
    const char *c = first;
    int number = 0;
    for (; c < cursor->rest.end && is_digit(*c); c++) {
        if (c - first == MOST_DIGITS || (c > first && number == 0)) return NONE;
        number = number * 10 + (*c - '0');
    }
    cursor->rest.start = c;
    while (take_char(cursor, ' ')) continue;
    return c > first ? number : NONE;
}

static bool take_board(Cursor *cursor, Board *board) {
    board->size = take_number(cursor);
    if (board->size < 2 || board->size > BOARD_MAX_SIZE) return false;
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        if (cell % board->size == 0 && !take_newline(cursor)) return false;
        const int exponent = tile_exponent(take_number(cursor));
        if (exponent < 0) return false;
        board->cells[cell] = (uint8_t)exponent;
    }
    return (take_newline(cursor) || span_length(cursor->rest) == 0) && board_is_valid(board);
}

bool read_clean_boards(Span source, Reading *reading) {
    for (Cursor cursor = {source, 1};;) {
        while (take_newline(&cursor)) continue;
        if (span_length(cursor.rest) == 0) break;
        const int line = cursor.line;
        Board board;
        if (reading->case_count == READ_MAX_CASES || !take_board(&cursor, &board)) {
            reading_free(reading);
            return false;
        }
        Text code = {0};
        board_encode(&board, &code);
        add_case(reading, line, code);
    }
    if (reading->case_count == 0) return false;
    reading->puzzle = PUZZLE_TILES;
    reading->form = FORM_BOARD;
    return true;
}
