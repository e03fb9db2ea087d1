/* What the reader makes of a text: its cases as puzzle codes, or the first error.
 * It holds codes and numbers only; src/api/words/ has the sentences. */
#ifndef READ_READING_H
#define READ_READING_H

#include "base/text.h"
#include "read/encoding.h"
#include "read/messages.h"
#include "read/rows.h"

enum { READ_MAX_BYTES = 4 << 20, READ_MAX_CASES = 1000 };

typedef enum { PUZZLE_ANY, PUZZLE_TILES, PUZZLE_GEARS } PuzzleKind;
typedef enum { FORM_BOARD, FORM_FOUR, FORM_COUNTED, FORM_SWEA, FORM_CODE, FORM_LINK } Form;

typedef struct {
    ErrorCode code;
    int line; /* 0 if it has none */
    Text text;
    int expected; /* the count that was due, or the limit */
    int found;
    PuzzleKind other_puzzle; /* PUZZLE_ANY unless the text reads as the one not asked for */
} ReadError;

typedef struct {
    int line; /* the first where the rule decided; 0 if it never did */
    int number;
} ReadNote;

typedef struct {
    Text code;
    int line;
    bool has_stated;
    int stated; /* the answer that the text gives */
} ReadCase;

/* Start one as `Reading reading = {0}` and end it with reading_free. */
typedef struct {
    Encoding encoding;
    PuzzleKind puzzle;
    Form form;
    int case_count;
    ReadCase cases[READ_MAX_CASES];
    ReadNote notes[NOTE_KINDS];
    Text view; /* of a link */
    ReadError error;
} Reading;

void reading_note(Reading *reading, NoteCode code, int line, int number);

/* Records an error that quotes the row, which may be NULL. Returns false, for parsers to pass on.
 */
bool reading_fail(Reading *reading, ErrorCode code, const Row *row, int expected, int found);
/* The same, quoting one token of the row. */
bool reading_fail_token(Reading *reading, ErrorCode code, const Row *row, int token, int expected);
/* The same, quoting a stretch of text. */
bool reading_fail_span(Reading *reading, ErrorCode code, Span span, int line);

/* Leaves the reading empty, ready for another try. */
void reading_free(Reading *reading);

#endif
