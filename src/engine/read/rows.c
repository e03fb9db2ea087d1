#include "read/rows.h"

#include <stdlib.h>

#include "base/memory.h"
#include "read/cells.h"
#include "read/lines.h"

/* `#1 10` is an answer, unless the data above it is commented out with as many marks. */
static bool is_numbered_answer(const TextLine *line, int data_hashes) {
    if (!line->touches_hash || line->hashes <= data_hashes) return false;
    return span_is_digits(span_trim(span_skip(line->text, DIGITS), BLANKS ",;"));
}

static void write_data(Splitter *splitter, const TextLine *line, int *data_hashes) {
    RowWriter *writer = &splitter->writer;
    if (writer->rows.count > 0 && is_numbered_answer(line, *data_hashes)) {
        writer->next_kind = ROW_NUMBERED;
    } else {
        *data_hashes = line->hashes;
    }
    /* A declared `n = 2` is never a stated answer. */
    if (line->declares_count) writer->after_title = true;
    split_cells(splitter, line->text, line->number);
}

static void write_rows(const char *text, Splitter *splitter) {
    RowWriter *writer = &splitter->writer;
    int data_hashes = 0;
    LineCursor lines = {text, 1};
    for (TextLine line; lines_next(&lines, &line);) {
        if (line.kind == LINE_DATA) {
            write_data(splitter, &line, &data_hashes);
        } else if (line.kind == LINE_ANSWER) {
            writer_end_row(writer);
            writer->next_kind = ROW_ANSWER;
            writer_add(writer, line.text, line.number);
            writer_end_row(writer);
        } else if (line.kind != LINE_BLANK) {
            const bool opens_output = line.kind == LINE_OUTPUT_TITLE && writer->rows.count > 0;
            writer->next_kind = opens_output ? ROW_OUTPUT : ROW_DATA;
            writer_add_title(writer, (Excerpt){line.text, line.number});
        }
    }
    writer_end_row(writer);
    if (splitter->depth > 0 && writer->rows.bad_bracket.line == 0) {
        writer->rows.bad_bracket = splitter->opening;
    }
}

Rows rows_split(const char *text) {
    const Tabs tabs = tabs_in(text);
    Splitter counter = {.tabs = tabs};
    write_rows(text, &counter);

    const RowWriter *counted = &counter.writer;
    Splitter splitter = {.tabs = tabs};
    splitter.writer.rows = (Rows){
        .rows = memory_new((size_t)counted->rows.count, sizeof(Row)),
        .tokens = memory_new((size_t)counted->token_count, sizeof(Token)),
        .titles = memory_new((size_t)counted->rows.title_count, sizeof(Excerpt)),
    };
    write_rows(text, &splitter);
    return splitter.writer.rows;
}

void rows_free(Rows *rows) {
    free(rows->rows);
    free(rows->tokens);
    free(rows->titles);
    *rows = (Rows){0};
}

const Excerpt *rows_title_from(const Rows *rows, int line) {
    int low = 0;
    for (int high = rows->title_count; low < high;) {
        const int middle = low + (high - low) / 2;
        if (rows->titles[middle].line < line) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < rows->title_count ? &rows->titles[low] : NULL;
}
