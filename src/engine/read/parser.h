/* Stage 4 of the reader: rows become cases. This is what the parsers of both puzzles share.
 * A function that returns false has recorded the error in the reading. */
#ifndef READ_PARSER_H
#define READ_PARSER_H

#include "read/reading.h"

typedef struct {
    const Rows *rows;
    int next;
    Reading *reading;
    int unanswered;        /* the first case since the last stated answer */
    int last_start;        /* the row where the latest case began */
    const Row *case_count; /* the row that counts the cases, or NULL */
} Parser;

/* The row `ahead` rows after the next, or NULL past the end. */
static inline const Row *parser_peek(const Parser *parser, int ahead) {
    const int index = parser->next + ahead;
    return index < parser->rows->count ? &parser->rows->rows[index] : NULL;
}

/* There must be a next row. */
static inline const Row *parser_take(Parser *parser) {
    return &parser->rows->rows[parser->next++];
}

/* The same, but NULL for a stated answer too. */
static inline const Row *parser_peek_data(const Parser *parser, int ahead) {
    const Row *row = parser_peek(parser, ahead);
    return row && row->kind == ROW_DATA ? row : NULL;
}

/* Takes the rows of one case, from `first` (the next row) on, and writes its puzzle code. */
typedef bool CaseParser(Parser *parser, const Row *first, Text *code);

/* Whether the next row, a lone number after a case, opens another case. */
typedef bool CaseOpener(const Parser *parser);

typedef struct {
    CaseParser *parse_case;
    CaseOpener *number_opens_case;
    CaseOpener *empty_row_opens_case; /* the same for a table's empty row; NULL if it never does */
} Grammar;

/* Reads all the rows as cases. If `counted`, the first row is a number that says how many. */
bool parse_cases(const Rows *rows, bool counted, const Grammar *grammar, Reading *reading);

#endif
