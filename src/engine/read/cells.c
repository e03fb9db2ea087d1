#include "read/cells.h"

#include <stddef.h>

#define SEPARATORS BLANKS QUOTES OPENERS CLOSERS ",;"

enum { DEEPEST_BRACKET = 8 };

static Span value_at(const char *start, const char *end) {
    Span value = {start, start};
    while (value.end < end && !is_one_of(*value.end, SEPARATORS)) value.end++;
    return value;
}

/* Whether two values follow each other with none of `marks` between them. */
static bool has_values_without(Span text, const char *marks) {
    bool after_value = false;
    for (const char *c = text.start; c < text.end;) {
        const Span value = value_at(c, text.end);
        if (span_length(value) == 0) {
            after_value = after_value && !is_one_of(*c, marks);
            c++;
            continue;
        }
        if (after_value) return true;
        after_value = true;
        c = value.end;
    }
    return false;
}

static void split_table_row(RowWriter *writer, Span text, const char *delimiters, int line) {
    Span cell = {text.start, text.start};
    for (;; cell.end++) {
        if (cell.end < text.end && !is_one_of(*cell.end, delimiters)) continue;
        writer_add(writer, span_trim(cell, BLANKS QUOTES), line);
        if (cell.end == text.end) break;
        cell.start = cell.end + 1;
    }
    writer_end_row(writer);
}

static void pass_bracket(Splitter *splitter, Excerpt from) {
    writer_end_row(&splitter->writer);
    if (splitter->depth == 0) splitter->opening = from;
    splitter->depth += span_starts_with(from.text, OPENERS) ? 1 : -1;
    Excerpt *bad = &splitter->writer.rows.bad_bracket;
    if (bad->line == 0 && (splitter->depth < 0 || splitter->depth > DEEPEST_BRACKET)) *bad = from;
}

/* Brackets end rows, and so do the quotes of strings that hold whole lines. */
static void split_values(Splitter *splitter, Span text, bool quoted_lines, int line) {
    const bool in_source = span_count(text, QUOTES) > 0;
    for (const char *c = text.start; c < text.end;) {
        const Span value = value_at(c, text.end);
        if (span_length(value) > 0) {
            const bool joins_strings = in_source && span_length(value) == 1 && is_one_of(*c, "+\\");
            if (!joins_strings) writer_add(&splitter->writer, value, line);
            c = value.end;
            continue;
        }
        if (is_one_of(*c, OPENERS CLOSERS)) pass_bracket(splitter, (Excerpt){{c, text.end}, line});
        if (quoted_lines && is_one_of(*c, QUOTES)) writer_end_row(&splitter->writer);
        c++;
    }
    /* An inner array is one row, however it is wrapped. */
    if (splitter->depth < 2 || quoted_lines || span_count(text, QUOTES) % 2 == 1) {
        writer_end_row(&splitter->writer);
    }
}

/* The delimiters that make this line a table's row, or NULL. */
static const char *table_delimiters(const Splitter *splitter, Span text) {
    if (splitter->depth > 0 || span_count(text, OPENERS CLOSERS) > 0) return NULL;
    const int quotes = span_count(text, QUOTES);
    /* `";` closes a string, whereas `"";""` is two empty cells. */
    const bool ends_string = quotes > 0 &&
                             span_count(text, QUOTES BLANKS "+;") == span_length(text) &&
                             span_count(text, ";") <= 1 && quotes != 4;
    if (quotes % 2 == 1 || ends_string) return NULL;
    const char *delimiters = span_count(text, ";") > 0 ? ";" : ",";
    if (span_count(text, delimiters) == 0) delimiters = splitter->tabs.is_table ? "\t" : "";
    return span_count(text, delimiters) == 0 || has_values_without(text, delimiters) ? NULL
                                                                                     : delimiters;
}

void split_cells(Splitter *splitter, Span text, int line) {
    for (int i = 0; i < splitter->tabs.indent && span_length(text) > 0; i++) {
        text = span_skip(text, " ");
        span_take(&text, "\t");
    }
    if (span_length(span_skip(text, DIGITS " -")) == 0) { /* most lines are this plain */
        split_values(splitter, text, false, line);
        return;
    }
    /* Quotes around a whole line say nothing about its cells. */
    const Span inside = span_trim(text, " " QUOTES);
    if (span_count(inside, QUOTES) == 0 && span_count(text, QUOTES) == 2 && splitter->depth == 0)
        text = inside;

    const bool quoted_lines =
        span_count(text, QUOTES) > 0 && has_values_without(text, QUOTES OPENERS);
    const char *delimiters = quoted_lines ? NULL : table_delimiters(splitter, text);
    if (delimiters) {
        split_table_row(&splitter->writer, text, delimiters, line);
    } else {
        split_values(splitter, text, quoted_lines, line);
    }
}
