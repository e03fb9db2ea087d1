/* A stretch of the clean text, and the small steps that scan one. */
#ifndef READ_SPAN_H
#define READ_SPAN_H

#include <stdbool.h>

#define BLANKS " \t"
#define DIGITS "0123456789"
#define QUOTES "\"'`"
#define OPENERS "[{("
#define CLOSERS "]})"

typedef struct {
    const char *start, *end;
} Span;

static inline int span_length(Span span) {
    return (int)(span.end - span.start);
}

bool is_one_of(char c, const char *set);
bool is_ascii_letter(char c);

/* What is left after the characters of the set at its start, or at both ends. */
Span span_skip(Span span, const char *set);
Span span_trim(Span span, const char *set);

/* Moves past the prefix if it is there, in either case. Give it in lower case. */
bool span_take(Span *span, const char *prefix);
/* Where the string first stands, or NULL. */
const char *span_find(Span span, const char *string);
/* How many of its characters are in the set. */
int span_count(Span span, const char *set);

bool span_starts_with(Span span, const char *set);
bool span_starts_with_letter(Span span);
bool span_is_digits(Span span);

#endif
