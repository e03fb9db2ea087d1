#include "read/parse_gears.h"

#include <stdlib.h>

#include "gears/code.h"
#include "read/gear_layout.h"
#include "read/gear_rows.h"
#include "read/parser.h"

static bool is_count(const Row *row) {
    return row_is_number(row) && !row_resembles_gear(row);
}

/* How many gears stand in a row from `ahead` on. */
static int gears_ahead(const Parser *parser, int ahead) {
    int count = 0;
    while (row_resembles_gear(parser_peek(parser, ahead + count))) count++;
    return count;
}

/* Whether the commands, or their count, come next. Any other row is taken for a faulty gear. */
static bool gears_have_ended(const Parser *parser) {
    const Row *row = parser_peek_data(parser, 0);
    if (is_count(row)) row = parser_peek_data(parser, 1);
    return !row || row_resembles_command(row);
}

/* `first` is the row to blame for a wrong number of gears. */
static bool parse_gear_list(Parser *parser, const Row *first, GearPuzzle *puzzle) {
    int found = 0;
    while (found < puzzle->gear_count && !gears_have_ended(parser)) {
        if (!parse_gear(parser_take(parser), &puzzle->gears[found++], parser->reading)) {
            return false;
        }
    }
    found += gears_ahead(parser, 0);
    if (found == puzzle->gear_count) return true;
    const bool counted = puzzle->scoring == SCORING_COUNT;
    return reading_fail(parser->reading, counted ? ERROR_GEARS_MISMATCH : ERROR_GEARS_FOUR, first,
                        puzzle->gear_count, found);
}

/* Whether the commands are over: at the end, an answer, a gear, or a number above no command. */
static bool case_has_ended(const Parser *parser) {
    const Row *row = parser_peek_data(parser, 0);
    if (is_count(row)) return !row_resembles_command(parser_peek(parser, 1));
    return !row || row_resembles_gear(row);
}

static bool parse_next_command(Parser *parser, GearPuzzle *puzzle) {
    return parse_command(parser_take(parser), puzzle->gear_count,
                         &puzzle->commands[puzzle->command_count++], parser->reading);
}

static bool parse_counted_commands(Parser *parser, const Row *count_row, GearPuzzle *puzzle) {
    Reading *reading = parser->reading;
    const int count = row_number(count_row);
    if (count < 0 || count > COMMANDS_MAX) {
        return reading_fail(reading, ERROR_COMMAND_COUNT, count_row, COMMANDS_MAX, 0);
    }
    while (puzzle->command_count < count) {
        if (case_has_ended(parser)) {
            return reading_fail(reading, ERROR_COMMANDS_MISSING, count_row, count,
                                puzzle->command_count);
        }
        if (!parse_next_command(parser, puzzle)) return false;
    }
    const Row *next = parser_peek(parser, 0);
    if (row_resembles_command(next)) {
        return reading_fail(reading, ERROR_COMMAND_EXTRA, next, count, 0);
    }
    return true;
}

/* With no K to count them, commands after a word, as in `turns: 3 -1`, would be lost unseen. */
static const Excerpt *title_with_commands(const Parser *parser) {
    const Excerpt *title = rows_title_from(parser->rows, parser_peek(parser, -1)->line);
    const Row *next = parser_peek(parser, 0);
    if (!title || (next && next->line < title->line)) return NULL;
    int numbers = 0;
    for (Span rest = title->text; span_length(rest) > 0;) {
        const Span after = span_skip(rest, DIGITS);
        numbers += after.start > rest.start;
        rest.start = after.start > rest.start ? after.start : rest.start + 1;
    }
    return numbers >= 2 ? title : NULL;
}

static bool parse_uncounted_commands(Parser *parser, const Row *first, GearPuzzle *puzzle) {
    while (!case_has_ended(parser)) {
        if (puzzle->command_count == COMMANDS_MAX) {
            return reading_fail(parser->reading, ERROR_COMMAND_LIMIT, parser_peek(parser, 0),
                                COMMANDS_MAX, 0);
        }
        if (!parse_next_command(parser, puzzle)) return false;
    }
    const Excerpt *title = puzzle->command_count == 0 ? title_with_commands(parser) : NULL;
    if (title) return reading_fail_span(parser->reading, ERROR_COMMAND, title->text, title->line);
    reading_note(parser->reading, NOTE_NO_COMMAND_COUNT, first->line, puzzle->command_count);
    return true;
}

static bool parse_gear_count(Parser *parser, GearPuzzle *puzzle) {
    const Row *row = parser_take(parser);
    puzzle->scoring = SCORING_COUNT;
    puzzle->gear_count = row_number(row);
    if (puzzle->gear_count < 1 || puzzle->gear_count > GEARS_MAX) {
        return reading_fail(parser->reading, ERROR_GEAR_COUNT, row, GEARS_MAX, 0);
    }
    if (puzzle->gear_count == SCORED_GEARS) {
        reading_note(parser->reading, NOTE_LEADING_FOUR, row->line, SCORED_GEARS);
    }
    return true;
}

/* Whether a blank line, a title or an answer stands between the next row and the last case. */
static bool is_set_apart(const Parser *parser) {
    const Row *row = parser_peek(parser, 0);
    return row[-1].kind != ROW_DATA || row->line > row[-1].line + 1;
}

/* After four scored gears, a 4 above four more is a gear count only if it stands with them. */
static bool number_opens_case(const Parser *parser) {
    const int gears = gears_ahead(parser, 1);
    if (gears == 0 || parser->reading->form != FORM_FOUR) return gears > 0;
    if (gears != SCORED_GEARS) return true;
    const Row *row = parser_peek(parser, 0);
    return row_number(row) == gears && row[1].line - row->line < row->line - row[-1].line;
}

/* A later case keeps the form of the first, unless it is set apart and plainly has the other. */
static bool parse_later_form(const Parser *parser, Form *form) {
    const Row *row = parser_peek(parser, 0);
    const bool has_count = is_count(row);
    if (parser_peek(parser, 1) && (has_count || row_resembles_gear(row))) {
        if (has_count == (*form != FORM_FOUR)) return true;
        const bool fits = !has_count || row_number(row) == gears_ahead(parser, 1);
        if (*form != FORM_SWEA && fits && is_set_apart(parser)) {
            *form = has_count ? FORM_COUNTED : FORM_FOUR;
            reading_note(parser->reading, NOTE_MIXED_FORMS, row->line, 0);
            return true;
        }
    }
    return reading_fail(parser->reading, ERROR_LEFTOVER, row, 0, 0);
}

static bool parse_case(Parser *parser, const Row *first, Text *code) {
    Form form = parser->reading->form;
    if (parser->reading->case_count > 0 && !parse_later_form(parser, &form)) return false;
    GearPuzzle puzzle = {.scoring = SCORING_POINTS, .gear_count = SCORED_GEARS};
    if (form == FORM_COUNTED && !parse_gear_count(parser, &puzzle)) return false;
    const Row *command_count = form == FORM_SWEA ? parser_take(parser) : NULL;
    if (!parse_gear_list(parser, first, &puzzle)) return false;

    const Row *next = parser_peek_data(parser, 0);
    if (!command_count && next && next->count == 1) command_count = parser_take(parser);
    const bool ok = command_count ? parse_counted_commands(parser, command_count, &puzzle)
                                  : parse_uncounted_commands(parser, first, &puzzle);
    if (ok) gear_puzzle_encode(&puzzle, code);
    return ok;
}

/* Below two counts, spaced teeth mean SWEA unless the second count can only be T: it equals the
 * number of gears, and either that is not four or K comes after them. */
static bool is_swea(const Parser *start) {
    const int gears = gears_ahead(start, 2);
    if (gears == 0 || parser_peek(start, 2)->count == 1) return false;
    if (row_number(parser_peek(start, 1)) != gears) return true;
    return gears == SCORED_GEARS && !is_count(parser_peek(start, 2 + gears));
}

/* A count above four gears counts cases if it cannot be T, and is 1 or has more gears below. */
static bool counts_four_gear_cases(const Parser *start) {
    const int count = row_number(parser_peek(start, 0));
    if (count == SCORED_GEARS || gears_ahead(start, 1) != SCORED_GEARS) return false;
    for (int ahead = 1 + SCORED_GEARS; parser_peek(start, ahead); ahead++) {
        if (row_resembles_gear(parser_peek(start, ahead))) return true;
    }
    return count == 1;
}

/* 110 above exactly three gears is more likely 00000110 than a gear count. Either is an error. */
static bool first_gear_lost_its_zeros(const Parser *start) {
    const Parser after_four = {.rows = start->rows, .next = SCORED_GEARS};
    return row_has_only_poles(parser_peek(start, 0)) && gears_ahead(start, 1) == SCORED_GEARS - 1 &&
           gears_have_ended(&after_four);
}

static const Grammar GRAMMAR = {parse_case, number_opens_case, NULL};

/* One number above spaced teeth is SWEA's K if all the text then reads. It is not where it can be
 * T, or the count of a single case. */
static bool is_swea_without_count(const Parser *start) {
    const int count = row_number(parser_peek(start, 0));
    if (count == SCORED_GEARS || gears_ahead(start, 1) != SCORED_GEARS) return false;
    if (parser_peek(start, 1)->count == 1) return false;
    Reading trial = {.form = FORM_SWEA};
    const bool fits = parse_cases(start->rows, false, &GRAMMAR, &trial);
    const bool counts_one_case = count == 1 && trial.case_count == 1;
    reading_free(&trial);
    return fits && !counts_one_case;
}

static bool parse_laid_out(const Rows *rows, Reading *reading) {
    if (rows->count == 0) return reading_fail(reading, ERROR_EMPTY, NULL, 0, 0);
    const Parser start = {.rows = rows};
    bool counted = false;
    if (!is_count(parser_peek(&start, 0)) || first_gear_lost_its_zeros(&start)) {
        reading->form = FORM_FOUR;
    } else if (row_number(parser_peek(&start, 0)) < 1) {
        reading->form = FORM_COUNTED;
    } else if (is_count(parser_peek(&start, 1))) {
        counted = true;
        reading->form = is_swea(&start) ? FORM_SWEA : FORM_COUNTED;
    } else if (is_swea_without_count(&start)) {
        reading->form = FORM_SWEA;
        reading_note(reading, NOTE_LEADING_K, rows->rows[0].line, row_number(rows->rows));
    } else {
        counted = counts_four_gear_cases(&start);
        reading->form = counted ? FORM_FOUR : FORM_COUNTED;
    }
    reading->puzzle = PUZZLE_GEARS;
    return parse_cases(rows, counted, &GRAMMAR, reading);
}

bool parse_gears(const Rows *rows, Reading *reading) {
    const Rows laid_out = gear_layout(rows, reading);
    const bool ok = parse_laid_out(&laid_out, reading);
    if (laid_out.rows != rows->rows) free(laid_out.rows);
    return ok;
}
