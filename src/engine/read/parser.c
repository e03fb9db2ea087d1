#include "read/parser.h"

#include "read/answers.h"

static void skip_empty_rows(Parser *parser, const Grammar *grammar) {
    for (const Row *row; (row = parser_peek(parser, 0)) && row->count == 0; parser->next++) {
        if (grammar->empty_row_opens_case && grammar->empty_row_opens_case(parser)) return;
    }
}

static bool parse_next_case(Parser *parser, const Grammar *grammar) {
    Reading *reading = parser->reading;
    const Row *first = parser_peek(parser, 0);
    if (first->kind != ROW_DATA) return reading_fail(reading, ERROR_ANSWER_CASE, first, 0, 0);
    if (reading->case_count == READ_MAX_CASES) {
        return reading_fail(reading, ERROR_CASE_LIMIT, first, READ_MAX_CASES, 0);
    }
    const int start = parser->next;
    Text code = {0};
    if (!grammar->parse_case(parser, first, &code)) return false;
    parser->last_start = start;
    reading->cases[reading->case_count++] = (ReadCase){.code = code, .line = first->line};
    skip_empty_rows(parser, grammar);
    return parse_answers(parser, grammar->number_opens_case);
}

bool parse_cases(const Rows *rows, bool counted, const Grammar *grammar, Reading *reading) {
    Parser parser = {.rows = rows, .reading = reading};
    if (counted) parser.case_count = parser_take(&parser);
    const int announced = row_number(parser.case_count);
    if (announced > READ_MAX_CASES) {
        return reading_fail(reading, ERROR_CASE_LIMIT, parser.case_count, READ_MAX_CASES, 0);
    }

    for (skip_empty_rows(&parser, grammar); parser_peek(&parser, 0);
         skip_empty_rows(&parser, grammar)) {
        if (!parse_next_case(&parser, grammar)) return false;
    }

    if (!counted && reading->case_count == 0) return reading_fail(reading, ERROR_EMPTY, NULL, 0, 0);
    if (!counted) return true;
    if (announced != reading->case_count) {
        return reading_fail(reading, ERROR_CASE_COUNT, parser.case_count, announced,
                            reading->case_count);
    }
    /* SWEA's form always starts with a count, so no rule had to decide. */
    if (reading->form != FORM_SWEA) {
        reading_note(reading, NOTE_CASE_COUNT, parser.case_count->line, announced);
    }
    return true;
}
