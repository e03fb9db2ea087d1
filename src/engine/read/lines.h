/* Stage 2 of the reader: clean text becomes lines, each classed by what it holds. Comment marks,
 * fences and rules are dropped here. A literal `\n` or a block comment's mark also ends a line,
 * though the line number stays that of the source. */
#ifndef READ_LINES_H
#define READ_LINES_H

#include "read/span.h"

typedef enum { LINE_BLANK, LINE_DATA, LINE_TITLE, LINE_OUTPUT_TITLE, LINE_ANSWER } LineKind;

typedef struct {
    LineKind kind;
    Span text; /* the data, the title, or the answer without its label */
    int number;
    int hashes;          /* how many of its comment marks were `#` */
    bool touches_hash;   /* as in `#1 10` */
    bool declares_count; /* as in `N = 2` */
} TextLine;

/* Start one as `LineCursor lines = {text, 1}`. */
typedef struct {
    const char *next;
    int number;
} LineCursor;

/* False at the end of the text. */
bool lines_next(LineCursor *lines, TextLine *line);

#endif
