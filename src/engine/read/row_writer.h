/* Collects tokens into rows. While the rows have no storage it only counts, so that a first pass
 * can find exactly how much memory the second needs. */
#ifndef READ_ROW_WRITER_H
#define READ_ROW_WRITER_H

#include "read/rows.h"

typedef struct {
    Rows rows;
    int token_count;
    Row open; /* the row being written */
    RowKind next_kind;
    bool after_title;
} RowWriter;

/* An empty span is an empty cell. */
void writer_add(RowWriter *writer, Span token, int line);
/* Does nothing if the row has no token yet. */
void writer_end_row(RowWriter *writer);
void writer_add_title(RowWriter *writer, Excerpt title);

#endif
