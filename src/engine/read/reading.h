/* What the reader makes of a text: its cases as puzzle codes, or the first error.
 * It holds codes and numbers only; api/words/ has the sentences. */
#ifndef READ_READING_H
#define READ_READING_H

#include "base/text.h"
#include "read/encoding.h"
#include "read/rows.h"

enum { READ_MAX_BYTES = 4 << 20, READ_MAX_CASES = 1000 };

typedef enum { PUZZLE_ANY, PUZZLE_TILES, PUZZLE_GEARS } PuzzleKind;
typedef enum { FORM_BOARD, FORM_FOUR, FORM_COUNTED, FORM_SWEA, FORM_CODE, FORM_LINK } Form;

typedef enum {
    ERROR_NONE,
    ERROR_EMPTY,
    ERROR_NO_DATA,
    ERROR_BRACKETS,
    ERROR_TEXT_LIMIT,
    ERROR_CASE_LIMIT,
    ERROR_CASE_COUNT,
    ERROR_LEFTOVER,
    ERROR_ANSWER,
    ERROR_ANSWER_CASE,
    ERROR_ANSWER_COUNT,
    ERROR_AMBIGUOUS_OUTPUT,

    ERROR_AMBIGUOUS_ONE,
    ERROR_SIZE,
    ERROR_SIZE_LIMIT,
    ERROR_ROW_LENGTH,
    ERROR_ROWS_MISSING,
    ERROR_ROW_EXTRA,
    ERROR_EMPTY_ROWS,
    ERROR_TILE_TEXT,
    ERROR_TILE,
    ERROR_TILE_SUM,

    ERROR_GEAR_COUNT,
    ERROR_GEARS_MISMATCH,
    ERROR_GEARS_FOUR,
    ERROR_GEAR_TEETH,
    ERROR_GEAR_POLE,
    ERROR_COMMAND_COUNT,
    ERROR_COMMAND_LIMIT,
    ERROR_COMMANDS_MISSING,
    ERROR_COMMAND_EXTRA,
    ERROR_COMMAND,
    ERROR_COMMAND_GEAR,
    ERROR_COMMAND_DIRECTION,

    ERROR_LINK_DAMAGED,
    ERROR_LINK_NEWER,
    ERROR_LINK_EXTRA,
    ERROR_OTHER_PUZZLE,
} ErrorCode;

typedef struct {
    ErrorCode code;
    int line; /* 0 if it has none */
    Text text;
    int expected; /* the count that was due, or the limit */
    int found;
    PuzzleKind other_puzzle; /* PUZZLE_ANY unless the text reads as the one not asked for */
} ReadError;

typedef enum {
    NOTE_CASE_COUNT,
    NOTE_NO_SIZE,
    NOTE_NO_COMMAND_COUNT,
    NOTE_LEADING_FOUR,
    NOTE_LEADING_K,
    NOTE_ZEROS_ARE_BOARD,
    NOTE_ONE_LINE,
    NOTE_TABLE_SIZE,
    NOTE_EMPTY_COLUMNS,
    NOTE_EMPTY_CELLS,
    NOTE_MIXED_FORMS,
    NOTE_BARE_ANSWER,
    NOTE_TITLES,
    NOTE_AROUND_LINK,
    NOTE_KINDS,
} NoteCode;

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
