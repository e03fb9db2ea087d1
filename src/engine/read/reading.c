#include "read/reading.h"

enum { QUOTE_BYTES = 40 };

static const char ELLIPSIS[] = "\xE2\x80\xA6";

/* The row's tokens, single-spaced, and cut between characters if they are long. */
static void quote(const Row *row, Text *text) {
    for (int i = 0; i < row->count; i++) {
        if (i > 0) text_add_char(text, ' ');
        if (text->length >= QUOTE_BYTES) {
            text_add(text, ELLIPSIS);
            return;
        }
        if (row->tokens[i].length == 0) text_add_char(text, '0');
        for (int at = 0; at < row->tokens[i].length; at++) {
            const char byte = row->tokens[i].chars[at];
            const bool starts_character = (byte & 0xC0) != 0x80;
            if (starts_character && text->length >= QUOTE_BYTES) {
                text_add(text, ELLIPSIS);
                return;
            }
            text_add_char(text, byte == '\t' ? ' ' : byte);
        }
    }
}

void reading_note(Reading *reading, NoteCode code, int line, int number) {
    if (reading->notes[code].line == 0) reading->notes[code] = (ReadNote){line, number};
}

bool reading_fail(Reading *reading, ErrorCode code, const Row *row, int expected, int found) {
    reading->error = (ReadError){.code = code, .expected = expected, .found = found};
    if (row) {
        reading->error.line = row->line;
        quote(row, &reading->error.text);
    }
    return false;
}

bool reading_fail_token(Reading *reading, ErrorCode code, const Row *row, int token, int expected) {
    return reading_fail(reading, code,
                        &(Row){.tokens = &row->tokens[token], .count = 1, .line = row->line},
                        expected, 0);
}

bool reading_fail_span(Reading *reading, ErrorCode code, Span span, int line) {
    const Token token = {span.start, span_length(span), NOT_A_NUMBER};
    return reading_fail(reading, code, &(Row){.tokens = &token, .count = 1, .line = line}, 0, 0);
}

void reading_free(Reading *reading) {
    for (int i = 0; i < reading->case_count; i++) text_free(&reading->cases[i].code);
    text_free(&reading->view);
    text_free(&reading->error.text);
    *reading = (Reading){0};
}
