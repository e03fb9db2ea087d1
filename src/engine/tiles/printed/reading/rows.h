/* Finds the rows of numbers in whatever a program wrote, and the labels between them.
 *
 *     line  = { label | "[" row "]" } | label row      any bracket will do, nested or not
 *     label = anything up to the last word, ":" or "="
 *     row   = numbers, with any punctuation between them
 */
#ifndef TILES_PRINTED_READING_ROWS_H
#define TILES_PRINTED_READING_ROWS_H

#include <stdbool.h>
#include <stdint.h>

/* The numbers before a row that may be its depth. A named one follows a word such as "depth". */
enum { LABEL_NAMED, LABEL_FIRST, LABEL_LAST, LABEL_KINDS };
enum { NO_LABEL = -1000 };

typedef struct {
    int numbers[LABEL_KINDS];
    bool alone; /* one of them stands on a line of its own */
} Labels;

/* What parts a row from the one before it. */
typedef enum { GAP_NONE, GAP_BLANK, GAP_TEXT } Gap;

typedef struct {
    int start, width; /* in `numbers` */
    Gap gap;
    bool worded; /* a word stands before it on its line */
    bool bracketed;
    Labels labels;
} Row;

typedef struct {
    int64_t *numbers;
    Row *items; /* one more follows the last, with no numbers and the labels that end the text */
    int count;
    bool open_start, open_end; /* the text may be cut inside the first, or the last, number */
} Rows;

/* Notes a number that stands later than those noted so far. */
void labels_add(Labels *labels, int64_t number, bool named);

void rows_scan(Rows *rows, const char *text);
void rows_release(Rows *rows);

#endif
