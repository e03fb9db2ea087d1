/* Stage 3 of the reader: lines become rows of tokens. The parsers see only data and stated
 * answers, and each row remembers the line that it came from. */
#ifndef READ_ROWS_H
#define READ_ROWS_H

#include <stdint.h>

#include "read/span.h"

#define NOT_A_NUMBER INT32_MIN

typedef struct {
    const char *chars; /* points into the clean text */
    int length;        /* 0 for a table's empty cell, whose value is 0 */
    int32_t value;     /* or NOT_A_NUMBER; one too large to hold stops at ±INT32_MAX */
} Token;

typedef enum {
    ROW_DATA,
    ROW_ANSWER,   /* after an arrow or a label */
    ROW_OUTPUT,   /* the first number under a title such as "Sample Output" */
    ROW_NUMBERED, /* `#1 10` */
} RowKind;

typedef struct {
    const Token *tokens;
    int count; /* up to the last value; 0 only for a table's empty row */
    int line;
    unsigned padding : 28; /* empty cells after those, which are tokens too */
    unsigned kind : 2;     /* a RowKind */
    unsigned after_title : 1;
} Row;

typedef struct {
    Span text;
    int line;
} Excerpt;

typedef struct {
    Row *rows;
    int count;
    Token *tokens;
    Excerpt *titles;
    int title_count;
    Excerpt bad_bracket; /* its line is 0 if all brackets pair up */
} Rows;

/* `text` is NUL-terminated and must outlive the rows. */
Rows rows_split(const char *text);
void rows_free(Rows *rows);

/* The first title on this line or after it, or NULL. */
const Excerpt *rows_title_from(const Rows *rows, int line);

/* How many cells the row has, with the empty ones at its end. */
static inline int row_width(const Row *row) {
    return row->count + (int)row->padding;
}

/* Whether the row is one number of data and nothing else. NULL is no row. */
static inline bool row_is_number(const Row *row) {
    return row && row->kind == ROW_DATA && row->count == 1 && row->tokens[0].value != NOT_A_NUMBER;
}

/* The value of such a row; NOT_A_NUMBER for any other. */
static inline int32_t row_number(const Row *row) {
    return row_is_number(row) ? row->tokens[0].value : NOT_A_NUMBER;
}

#endif
