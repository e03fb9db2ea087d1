/* Splits a line of data into tokens: plain values, a table's cells, or part of an array literal. */
#ifndef READ_CELLS_H
#define READ_CELLS_H

#include "read/row_writer.h"
#include "read/tabs.h"

typedef struct {
    RowWriter writer;
    Tabs tabs;
    int depth;       /* brackets that are open */
    Excerpt opening; /* the outermost of them */
} Splitter;

void split_cells(Splitter *splitter, Span text, int line);

#endif
