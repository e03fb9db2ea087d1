#include "read/parse_tiles.h"

#include "read/board_shape.h"
#include "tiles/code.h"

/* Reads `count` cells of the row, from the token `from` on. */
static bool parse_cells(Reading *reading, const Row *row, int from, int count, uint8_t *cells,
                        int64_t *sum) {
    const int sum_limit = tile_value(BOARD_MAX_EXPONENT);
    for (int i = from; i < from + count; i++) {
        const int32_t value = row->tokens[i].value;
        if (value == NOT_A_NUMBER) return reading_fail_token(reading, ERROR_TILE_TEXT, row, i, 0);
        const int exponent = tile_exponent(value);
        if (exponent < 0 && value < sum_limit) {
            return reading_fail_token(reading, ERROR_TILE, row, i, 0);
        }
        *sum += value;
        if (*sum > sum_limit) return reading_fail_token(reading, ERROR_TILE_SUM, row, i, sum_limit);
        if (row->tokens[i].length == 0) reading_note(reading, NOTE_EMPTY_CELLS, row->line, 0);
        cells[i - from] = (uint8_t)exponent;
    }
    return true;
}

/* A row that starts with a letter was skipped as a title. Where a board lacks a row, and a title of
 * that many words stands on this line, the title is the fault to report. */
static bool fail_at_mistyped_row(const Parser *parser, int line, int size) {
    const Rows *rows = parser->rows;
    for (int i = 0; i < rows->title_count; i++) {
        const Excerpt *title = &rows->titles[i];
        if (title->line != line || span_count(title->text, BLANKS ",;") != size - 1) continue;
        Span word = {title->text.start, title->text.start};
        while (word.end < title->text.end && !is_one_of(*word.end, BLANKS ",;")) word.end++;
        reading_free(parser->reading);
        return !reading_fail_span(parser->reading, ERROR_TILE_TEXT, word, title->line);
    }
    return false;
}

static bool fail_at_misfit(const Parser *parser, const Row *first, int size, int done) {
    const Row *row = parser_peek_data(parser, 0);
    const bool lacks_first = first->count > 1 && !row && done == size - 1;
    if (lacks_first && fail_at_mistyped_row(parser, first->line - 1, size)) return false;
    for (const Row *above = first; above < parser->rows->rows + parser->next; above++) {
        if (fail_at_mistyped_row(parser, above->line + 1, size)) return false;
    }
    if (!row) return reading_fail(parser->reading, ERROR_ROWS_MISSING, first, size, done);
    return reading_fail(parser->reading, ERROR_ROW_LENGTH, row, size,
                        row->count > size ? row->count : row_width(row));
}

/* Without a size line the first row gives the size, less any columns that are empty throughout. */
static bool infer_size(const Parser *parser, const Row *first, int *size) {
    Reading *reading = parser->reading;
    const int height = block_height(parser, 0);
    const bool narrower = is_padded_square(parser);
    *size = narrower ? height : row_width(first);
    if (*size > BOARD_MAX_SIZE) {
        return reading_fail(reading, ERROR_SIZE_LIMIT, first, BOARD_MAX_SIZE, *size);
    }
    const bool empty_above =
        parser->next > 0 && first[-1].count == 0 && row_width(first - 1) == row_width(first);
    if (empty_above && *size <= height && first[*size - 1].count == 0) {
        return reading_fail(reading, ERROR_EMPTY_ROWS, first, 0, 0);
    }
    if (narrower) reading_note(reading, NOTE_EMPTY_COLUMNS, first->line, *size);
    reading_note(reading, NOTE_NO_SIZE, first->line, *size);
    return true;
}

/* Takes the size line, or else the size from the rows. */
static bool parse_size(Parser *parser, const Row *first, int *size) {
    Reading *reading = parser->reading;
    if (continues_one_liners(parser) || (reading->case_count > 0 && !parser_peek(parser, 1))) {
        return reading_fail(reading, ERROR_LEFTOVER, first, 0, 0);
    }
    if (first->count != 1 || starts_square(parser, 0)) return infer_size(parser, first, size);
    *size = row_number(first);
    if (*size < 1 || *size > BOARD_MAX_SIZE) {
        return reading_fail(reading, ERROR_SIZE, first, BOARD_MAX_SIZE, 0);
    }
    if (block_height(parser, 0) > 1 && first->padding > 0)
        reading_note(reading, NOTE_TABLE_SIZE, first->line, *size);
    parser->next++;
    return true;
}

/* Whether the row after a board is a row too many. A new board without a size line must be
 * announced by the case count, or set apart by a title or by more blank lines than lie between its
 * own rows. */
static bool extra_row_follows(const Parser *parser, const Row *last) {
    const Row *next = parser_peek_data(parser, 0);
    if (!next || next->count <= 1 || next->tokens[0].value == NOT_A_NUMBER) return false;
    if (is_one_line_case(parser) && next->count != last->count) return false;
    const Row *after = parser_peek_data(parser, 1);
    if (!after) return true;
    const bool announced = row_number(parser->case_count) > parser->reading->case_count + 1;
    return !announced && !next->after_title && next->line - last->line <= after->line - next->line;
}

static bool parse_rows(Parser *parser, const Row *first, Board *board) {
    Reading *reading = parser->reading;
    if (!parse_size(parser, first, &board->size)) return false;
    const int size = board->size;
    const Row *row = first;
    int64_t sum = 0;
    for (int done = 0; done < size; done++) {
        if (!row_fits(parser_peek(parser, 0), size))
            return fail_at_misfit(parser, first, size, done);
        row = parser_take(parser);
        if (!parse_cells(reading, row, 0, size, &board->cells[done * size], &sum)) return false;
    }
    return !extra_row_follows(parser, row) ||
           reading_fail(reading, ERROR_ROW_EXTRA, parser_peek(parser, 0), size, 0);
}

static bool parse_one_line(Parser *parser, Board *board) {
    const Row *row = parser_take(parser);
    int64_t sum = 0;
    board->size = row->tokens[0].value;
    reading_note(parser->reading, NOTE_ONE_LINE, row->line, board->size);
    return parse_cells(parser->reading, row, 1, board->size * board->size, board->cells, &sum);
}

static bool parse_board(Parser *parser, const Row *first, Text *code) {
    Board board = {0};
    const bool ok = is_one_line_case(parser) ? parse_one_line(parser, &board)
                                             : parse_rows(parser, first, &board);
    if (ok) board_encode(&board, code);
    return ok;
}

static bool number_opens_board(const Parser *parser) {
    return is_size_line(parser, 0) || starts_square(parser, 0);
}

/* An empty row between two tables is no part of either. */
static bool empty_row_opens_board(const Parser *parser) {
    return starts_square(parser, 0) && !is_size_line(parser, 1) &&
           (parser->reading->case_count == 0 ||
            parser_peek(parser, 0)->line > parser_peek(parser, -1)->line + 1);
}

static bool parse_boards(const Rows *rows, bool counted, Reading *reading) {
    static const Grammar GRAMMAR = {parse_board, number_opens_board, empty_row_opens_board};
    reading->puzzle = PUZZLE_TILES;
    reading->form = FORM_BOARD;
    return parse_cases(rows, counted, &GRAMMAR, reading);
}

/* For a leading number that does not fit the row below it. It is a case count if that many boards
 * follow; if they do not, the error is that of the likelier meaning. */
static bool parse_after_misfit(const Rows *rows, Reading *reading) {
    /* `1` above `1 4` is more likely a mistyped cell than one case of one cell. */
    const bool one_cell = row_number(rows->rows) == 1 && rows->rows[1].count == 2 &&
                          rows->rows[1].tokens[0].value == 1;
    if (one_cell) return parse_boards(rows, false, reading);
    if (parse_boards(rows, true, reading)) return true;
    const ErrorCode code = reading->error.code;
    const bool bad_tile = code == ERROR_TILE || code == ERROR_TILE_TEXT || code == ERROR_TILE_SUM;
    const bool several_boards = reading->case_count + bad_tile > 1;
    if (several_boards || row_is_number(&rows->rows[1])) return false;
    reading_free(reading);
    return parse_boards(rows, false, reading);
}

bool parse_tiles(const Rows *rows, Reading *reading) {
    const Parser start = {.rows = rows, .reading = reading};
    const Row *first = &rows->rows[0];
    if (rows->count == 1 || row_number(first) < 1 || starts_square(&start, 0)) {
        return parse_boards(rows, false, reading);
    }
    if (row_number(first) == 1 && fail_at_mistyped_row(&start, first->line + 1, 1)) return false;
    if (!is_size_line(&start, 0)) return parse_after_misfit(rows, reading);
    if (row_number(first) > 1 || !is_size_line(&start, 1))
        return parse_boards(rows, false, reading);

    /* A 1 above a size line counts one case, unless that line could be the tile of a 1×1 board. */
    if (tile_exponent(row_number(&rows->rows[1])) < 0) return parse_boards(rows, true, reading);
    return reading_fail(reading, ERROR_AMBIGUOUS_ONE, first, 0, 0);
}
