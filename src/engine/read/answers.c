#include "read/answers.h"

/* Takes the next row as the answer of the case at `index`. */
static bool take_answer(Parser *parser, int index) {
    Reading *reading = parser->reading;
    const Row *row = parser_take(parser);
    const int32_t value = row->tokens[row->count - 1].value;
    const bool several = row->kind == ROW_OUTPUT && row->count > 1;
    if (several || value < 0 || value == INT32_MAX)
        return reading_fail(reading, ERROR_ANSWER, row, 0, 0);
    if (index < 0 || index >= reading->case_count || reading->cases[index].has_stated) {
        return reading_fail(reading, ERROR_ANSWER_CASE, row, 0, 0);
    }
    reading->cases[index].has_stated = true;
    reading->cases[index].stated = value;
    parser->unanswered = reading->case_count;
    return true;
}

/* An output block answers every case since the last answer, or only the last if that has its own
 * title. */
static bool parse_output(Parser *parser) {
    Reading *reading = parser->reading;
    const int waiting = reading->case_count - parser->unanswered;
    int found = 1;
    while (found < waiting && row_is_number(parser_peek(parser, found)) &&
           !parser_peek(parser, found)->after_title)
        found++;
    if (found < waiting && !(found == 1 && parser->rows->rows[parser->last_start].after_title)) {
        return reading_fail(reading, ERROR_ANSWER_COUNT, parser_peek(parser, 0), waiting, found);
    }
    for (; found > 0; found--) {
        if (!take_answer(parser, reading->case_count - found)) return false;
    }
    return true;
}

static bool parse_numbered(Parser *parser) {
    for (const Row *row; (row = parser_peek(parser, 0)) && row->kind == ROW_NUMBERED;) {
        const int32_t number = row->tokens[0].value;
        if (!take_answer(parser, number > 0 ? number - 1 : -1)) return false;
    }
    return true;
}

bool parse_answers(Parser *parser, CaseOpener *number_opens_case) {
    const Row *row = parser_peek(parser, 0);
    if (!row) return true;
    if (row->kind == ROW_OUTPUT) {
        /* Under "Output 8", the 8 may have been the answer, and this row the next case's first. */
        const Row *below = parser_peek_data(parser, 1);
        const bool joined = below && below->line == row->line + 1 && row->count == 1;
        if (joined && number_opens_case && number_opens_case(parser))
            return reading_fail(parser->reading, ERROR_AMBIGUOUS_OUTPUT, row, 0, 0);
        return parse_output(parser);
    }
    if (row->kind == ROW_NUMBERED) return parse_numbered(parser);
    if (row->kind == ROW_DATA) {
        /* Under a title a number is no longer straight after the case. */
        if (!row_is_number(row) || row->after_title || number_opens_case(parser)) return true;
        reading_note(parser->reading, NOTE_BARE_ANSWER, row->line, row_number(row));
    }
    return take_answer(parser, parser->reading->case_count - 1);
}
