#include "read/read.h"

#include <stdlib.h>

#include "base/memory.h"
#include "read/clean.h"
#include "read/clean_boards.h"
#include "read/gear_rows.h"
#include "read/grammars.h"

static bool parse_as(const Rows *rows, PuzzleKind puzzle, Reading *reading) {
    return puzzle == PUZZLE_TILES ? parse_boards(rows, reading) : parse_gears(rows, reading);
}

/* Whether a row can only be a gear. Spaced zeros do not count: boards have such rows too. */
static bool shows_a_gear(const Rows *rows) {
    for (const Row *row = rows->rows; row < rows->rows + rows->count; row++) {
        if (row->count > 0 && token_is_gear(row->tokens)) return true;
        if (row_resembles_gear(row) && teeth_in(row).gear != 0) return true;
    }
    return false;
}

static void parse_puzzle(const Rows *rows, PuzzleKind wanted, Reading *reading) {
    const PuzzleKind other = wanted == PUZZLE_GEARS ? PUZZLE_TILES : PUZZLE_GEARS;
    const bool ok = parse_as(rows, wanted == PUZZLE_ANY ? PUZZLE_TILES : wanted, reading);
    Reading trial = {0};
    const bool is_other = (!ok || wanted == PUZZLE_ANY) && parse_as(rows, other, &trial);
    reading_free(&trial);
    if (wanted != PUZZLE_ANY) {
        if (is_other) reading->other_puzzle = other;
    } else if (ok) {
        /* Only rows of eight zeros can be both, and they are a board as they stand. */
        if (is_other) add_note(reading, NOTE_ZEROS_ARE_BOARD, rows->rows[0].line, 0);
    } else if (is_other || shows_a_gear(rows)) {
        reading_free(reading);
        parse_gears(rows, reading);
    }
}

/* Where splitting stopped at a fault, the cases above it are still good. */
static void parse_rows(Rows rows, PuzzleKind wanted, Reading *reading) {
    const Note at = rows.fault ? rows.faulty : rows.note_count > 0 ? rows.notes[0] : (Note){0};
    while (rows.fault && rows.count > 0 && rows.rows[rows.count - 1].line >= at.line) rows.count--;
    if (rows.count > 0) parse_puzzle(&rows, wanted, reading);
    if (rows.fault == ERROR_BRACKETS && reading->error_count > 0) reading_free(reading);
    if (reading->error_count > 0 || (rows.count > 0 && !rows.fault)) return;
    const ErrorCode code = rows.fault ? rows.fault : at.line > 0 ? ERROR_NO_DATA : ERROR_EMPTY;
    fail_at(reading, code, at.text, at.line, code == ERROR_NOTE_LIMIT ? MOST_NOTES : 0);
}

/* Returns whether labelled lines were left as notes, so that a second try might do better. */
static bool parse(const char *text, bool labelled_is_data, PuzzleKind wanted, Reading *reading) {
    Rows rows = rows_split(text, labelled_is_data);
    const bool is_link = rows.fault != ERROR_NOTE_LIMIT && parse_link(text, &rows, wanted, reading);
    if (!is_link) parse_rows(rows, wanted, reading);
    rows_free(&rows);
    return rows.has_labelled && !is_link && !rows.fault;
}

bool read_input(Span source, PuzzleKind wanted, Reading *reading) {
    const size_t length = (size_t)span_length(source);
    if (length > READ_MAX_BYTES) return fail(reading, ERROR_TEXT_LIMIT, NULL, READ_MAX_BYTES, 0);
    if (wanted == PUZZLE_TILES && !reading->placed_case && read_clean_boards(source, reading))
        return true;
    int *origins = reading->placed_case ? memory_new(length * MOST_GROWTH + 1, sizeof(int)) : NULL;
    Text clean = {0};
    clean_text(source, &clean, origins);
    const char *text = text_string(&clean);
    if (parse(text, false, wanted, reading)) {
        Reading second = {.placed_case = reading->placed_case};
        parse(text, true, wanted, &second);
        const bool gains = second.good_count > reading->good_count;
        const bool mends = second.error_count == 0 || gains || reading->case_count == 0;
        const bool better = reading->error_count > 0 ? mends && second.case_count > 0
                                                     : gains && second.error_count == 0;
        reading_free(better ? reading : &second);
        if (better) *reading = second;
    }
    for (int i = 0; origins && i < reading->place_count; i++) {
        Place *place = &reading->places[i];
        place->start = origins[place->text.start - text];
        place->end = origins[place->text.end - text];
    }
    free(origins);
    text_free(&clean);
    return reading->error_count == 0;
}
