#include "read/row_writer.h"

/* A spreadsheet's `1.28E+02`, if it is a whole number. A rounded one ends in 0, so is no tile. */
static int32_t scientific_number_in(Span text, const char *mark) {
    Span power = {mark, text.end};
    if (!span_take(&power, "e+0") || span_length(power) != 1 || !span_is_digits(power))
        return NOT_A_NUMBER;
    Span fraction = {text.start + 1, mark};
    if (!span_starts_with(text, DIGITS)) return NOT_A_NUMBER;
    if (span_length(fraction) > 0 && !(span_take(&fraction, ".") && span_is_digits(fraction)))
        return NOT_A_NUMBER;
    int64_t number = *text.start - '0';
    for (int places = *power.start - '0'; places > 0; places--) {
        number = number * 10 + (span_length(fraction) > 0 ? *fraction.start++ - '0' : 0);
    }
    if (span_length(span_skip(fraction, "0")) > 0) return NOT_A_NUMBER;
    return number > INT32_MAX ? INT32_MAX : (int32_t)number;
}

/* Digits with a leading zero are no number: the gear 00000001 must never pass for a count. */
static int32_t number_in(Span text) {
    if (span_length(text) == 0) return 0;
    const char *exponent = span_find(text, "e+");
    if (exponent) return scientific_number_in(text, exponent);
    const bool negative = span_take(&text, "-");
    const bool has_sign = negative || span_take(&text, "+");
    if (span_length(text) > 2 && text.end[-2] == '.' && text.end[-1] == '0') text.end -= 2;
    if (!span_is_digits(text)) return NOT_A_NUMBER;
    if (*text.start == '0' && (has_sign || span_length(text) > 1)) return NOT_A_NUMBER;
    int64_t number = 0;
    for (const char *c = text.start; c < text.end; c++) {
        number = number * 10 + (*c - '0');
        if (number > INT32_MAX) number = INT32_MAX;
    }
    return (int32_t)(negative ? -number : number);
}

void writer_add(RowWriter *writer, Span token, int line) {
    Row *row = &writer->open;
    if (row_width(row) == 0) row->line = line;
    if (writer->rows.tokens) {
        Token *slot = &writer->rows.tokens[writer->token_count];
        *slot = (Token){token.start, span_length(token), number_in(token)};
        if (!row->tokens) row->tokens = slot;
    }
    writer->token_count++;
    row->padding++;
    if (span_length(token) == 0) return;
    row->count = row_width(row);
    row->padding = 0;
}

void writer_end_row(RowWriter *writer) {
    Row row = writer->open;
    if (row_width(&row) == 0) return;
    row.after_title = writer->after_title;
    if (row.count > 0) {
        row.kind = writer->next_kind & 3U;
        writer->next_kind = ROW_DATA;
        writer->after_title = false;
    }
    if (writer->rows.rows) writer->rows.rows[writer->rows.count] = row;
    writer->rows.count++;
    writer->open = (Row){0};
}

void writer_add_title(RowWriter *writer, Excerpt title) {
    if (writer->rows.titles) writer->rows.titles[writer->rows.title_count] = title;
    writer->rows.title_count++;
    writer->after_title = true;
}
