#include "read/read.h"

#include "read/clean.h"
#include "read/gear_rows.h"
#include "read/parse_gears.h"
#include "read/parse_link.h"
#include "read/parse_tiles.h"

static bool parse_as(const Rows *rows, PuzzleKind puzzle, Reading *reading) {
    return puzzle == PUZZLE_TILES ? parse_tiles(rows, reading) : parse_gears(rows, reading);
}

static bool reads_as(const Rows *rows, PuzzleKind puzzle) {
    Reading trial = {0};
    const bool ok = parse_as(rows, puzzle, &trial);
    reading_free(&trial);
    return ok;
}

/* Whether a row can only be a gear. Spaced zeros do not count: boards have such rows too. */
static bool shows_a_gear(const Rows *rows) {
    for (const Row *row = rows->rows; row < rows->rows + rows->count; row++) {
        if (row->count == 0) continue;
        if (!row_resembles_gear(row) && !token_is_gear(row->tokens)) continue;
        for (int i = 0; i < row->count; i++) {
            if (token_is_gear(row->tokens) || row->count == 1 || row->tokens[i].value == 1)
                return true;
        }
    }
    return false;
}

static bool parse_either(const Rows *rows, Reading *reading) {
    const bool is_gears = reads_as(rows, PUZZLE_GEARS);
    if (parse_tiles(rows, reading)) {
        /* Only rows of eight zeros can be both, and they are a board as they stand. */
        if (is_gears) reading_note(reading, NOTE_ZEROS_ARE_BOARD, rows->rows[0].line, 0);
        return true;
    }
    if (!is_gears && !shows_a_gear(rows)) return false;
    reading_free(reading);
    return parse_gears(rows, reading);
}

static bool parse_puzzle(const Rows *rows, PuzzleKind wanted, Reading *reading) {
    if (wanted == PUZZLE_ANY) return parse_either(rows, reading);
    if (parse_as(rows, wanted, reading)) return true;
    const PuzzleKind other = wanted == PUZZLE_TILES ? PUZZLE_GEARS : PUZZLE_TILES;
    if (reads_as(rows, other)) reading->error.other_puzzle = other;
    return false;
}

static bool parse(const char *text, const Rows *rows, PuzzleKind wanted, Reading *reading) {
    if (text_holds_link(text, rows)) return parse_link(text, rows, wanted, reading);
    if (rows->bad_bracket.line > 0) {
        return reading_fail_span(reading, ERROR_BRACKETS, rows->bad_bracket.text,
                                 rows->bad_bracket.line);
    }
    const Excerpt *title = rows->titles;
    if (rows->count == 0) {
        return rows->title_count > 0
                   ? reading_fail_span(reading, ERROR_NO_DATA, title->text, title->line)
                   : reading_fail(reading, ERROR_EMPTY, NULL, 0, 0);
    }
    if (!parse_puzzle(rows, wanted, reading)) return false;
    if (rows->title_count > 0) reading_note(reading, NOTE_TITLES, title->line, rows->title_count);
    return true;
}

static bool read_text(const unsigned char *bytes, size_t length, Encoding encoding,
                      PuzzleKind wanted, Reading *reading) {
    Text text = {0};
    clean_text(bytes, length, encoding, &text);
    Rows rows = rows_split(text_string(&text));
    const bool ok = parse(text_string(&text), &rows, wanted, reading);
    rows_free(&rows);
    text_free(&text);
    return ok;
}

bool read_input(const unsigned char *bytes, size_t length, PuzzleKind wanted, Reading *reading) {
    const Encoding encoding = encoding_of(bytes, length);
    const bool ok = length > READ_MAX_BYTES
                        ? reading_fail(reading, ERROR_TEXT_LIMIT, NULL, READ_MAX_BYTES, 0)
                        : read_text(bytes, length, encoding, wanted, reading);
    reading->encoding = encoding;
    return ok;
}
