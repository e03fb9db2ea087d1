#include "tiles/printed/reading/rows.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/require.h"
#include "base/span.h"

enum { MOST_BYTES = 2 << 20, LARGEST_LABEL = 999 };

typedef struct {
    Rows *rows;
    int row_room;
    int used;      /* how many numbers belong to rows */
    Row next;      /* the row that is being gathered */
    bool named;    /* the last word names a depth */
    bool has_text; /* this line holds a word or a number */
    bool in_call;  /* the last bracket is that of a call */
    int opened;    /* square or curly brackets since the last row */
    int brackets;  /* how many are open on this line */
} Scanner;

static Labels labels_none(void) {
    return (Labels){.numbers = {NO_LABEL, NO_LABEL, NO_LABEL}};
}

void labels_add(Labels *labels, int64_t number, bool named) {
    if (number < -1 || number > LARGEST_LABEL) return;
    if (named) labels->numbers[LABEL_NAMED] = (int)number;
    if (labels->numbers[LABEL_FIRST] == NO_LABEL) labels->numbers[LABEL_FIRST] = (int)number;
    labels->numbers[LABEL_LAST] = (int)number;
}

static void end_row(Scanner *scanner) {
    Rows *rows = scanner->rows;
    if (rows->count == scanner->row_room) {
        scanner->row_room = 2 * scanner->row_room + 1;
        rows->items = memory_resize(rows->items, (size_t)scanner->row_room, sizeof *rows->items);
    }
    rows->items[rows->count++] = scanner->next;
    scanner->used += scanner->next.width;
    scanner->opened = 0;
    scanner->next = (Row){.start = scanner->used, .labels = labels_none()};
}

/* The first `count` of the numbers gathered turn out to be no row. */
static void make_labels(Scanner *scanner, int count) {
    int64_t *numbers = scanner->rows->numbers + scanner->used;
    for (int i = 0; i < count; i++) {
        labels_add(&scanner->next.labels, numbers[i], scanner->named);
        scanner->named = false;
    }
    scanner->next.width -= count;
}

static bool starts_word(Span rest) {
    /* In UTF-8, 0xE2 starts the arrows and the lines that boxes are drawn with. */
    const uint8_t byte = (uint8_t)*rest.start;
    return is_ascii_letter(*rest.start) || byte > 0xE2;
}

static void take_word(Scanner *scanner, Span *rest) {
    static const char *const DEPTH_WORDS[] = {"dep", "cnt", "count", "level", "깊이", "횟수"};
    Span word = *rest;
    while (rest->start < rest->end && (starts_word(*rest) || (*rest->start & 0xC0) == 0x80)) {
        rest->start++;
    }
    /* A call around values, such as deque(…) or np.int64(…), is only a bracket. */
    const Span after = span_skip(*rest, "0123456789");
    if (scanner->brackets > 0 && span_starts_with(after, "(.")) {
        *rest = after;
        scanner->in_call = true;
        return;
    }
    make_labels(scanner, scanner->next.width);
    scanner->named = false;
    for (int i = 0; i < COUNT_OF(DEPTH_WORDS); i++) {
        if (span_take(&word, DEPTH_WORDS[i])) scanner->named = true;
    }
    scanner->next.worded = scanner->has_text = true;
}

static void take_number(Scanner *scanner, Span *rest, bool negative) {
    const int64_t too_long = 100000000000000; /* more digits would be lost in JSON */
    int64_t number = 0;
    for (; rest->start < rest->end && is_digit(*rest->start); rest->start++) {
        if (number < too_long) number = 10 * number + (*rest->start - '0');
    }
    if (span_take(rest, ".")) *rest = span_skip(*rest, "0");
    scanner->rows->numbers[scanner->used + scanner->next.width++] = negative ? -number : number;
    scanner->has_text = true;
}

static void take_mark(Scanner *scanner, char mark) {
    const bool opens = mark == '[' || mark == '{' || mark == '(';
    const bool closes = mark == ']' || mark == '}' || mark == ')';
    if ((opens && !scanner->in_call) || mark == ':' || mark == '=') {
        make_labels(scanner, scanner->next.width);
    }
    if (opens) scanner->brackets++;
    /* Two open before the first row of a board. */
    if (opens && mark != '(' && ++scanner->opened == 2) scanner->next.gap = GAP_TEXT;
    if (!closes) return;
    if (scanner->brackets > 0) scanner->brackets--;
    const bool ends_call = scanner->in_call;
    scanner->in_call = false;
    if (scanner->next.width == 0 || (mark == ')' && ends_call)) return;
    scanner->next.bracketed = true;
    end_row(scanner);
}

static void read_line(Scanner *scanner, Span line) {
    const int rows_before = scanner->rows->count;
    scanner->named = scanner->in_call = scanner->has_text = scanner->next.worded = false;
    scanner->brackets = scanner->opened = 0;
    for (Span rest = line; rest.start < rest.end;) {
        const char *at = rest.start;
        if (is_digit(*at)) {
            /* The dashes of "--3--" are no sign. */
            const bool dashes = at - line.start > 1 && at[-2] == '-';
            take_number(scanner, &rest, at > line.start && at[-1] == '-' && !dashes);
        } else if (starts_word(rest)) {
            take_word(scanner, &rest);
        } else if (*rest.start++ != ' ') {
            take_mark(scanner, *at);
        }
    }
    const bool is_label = scanner->next.worded || scanner->rows->count > rows_before;
    if (scanner->next.width > (is_label ? 1 : 0)) end_row(scanner);
    make_labels(scanner, scanner->next.width);
    const Gap gap = scanner->has_text ? GAP_TEXT : GAP_BLANK;
    if (scanner->rows->count == rows_before && gap > scanner->next.gap) scanner->next.gap = gap;
}

void rows_scan(Rows *rows, const char *text) {
    const size_t length = strlen(text);
    Span rest = {text, text + (length < MOST_BYTES ? length : MOST_BYTES)};
    *rows = (Rows){
        .numbers = memory_new((size_t)span_length(rest) / 2 + 1, sizeof *rows->numbers),
        .open_start = is_digit(text[0]),
        .open_end = length > 0 && is_digit(rest.end[-1]),
    };
    Scanner scanner = {.rows = rows, .next.labels = labels_none()};
    while (rest.start < rest.end) {
        const char *end = memchr(rest.start, '\n', (size_t)span_length(rest));
        read_line(&scanner, (Span){rest.start, end ? end : rest.end});
        rest.start = end ? end + 1 : rest.end;
    }
    end_row(&scanner);
    rows->count--;
}

void rows_release(Rows *rows) {
    free(rows->numbers);
    free(rows->items);
}
