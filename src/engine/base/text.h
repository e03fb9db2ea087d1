/* A growing string. Start one as `Text text = {0}` and end it with text_free. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *chars;
    size_t length;
    size_t capacity;
} Text;

/* Makes the text longer, and returns the new characters for the caller to fill. */
char *text_extend(Text *text, size_t length);
void text_add_char(Text *text, char c);
void text_add_chars(Text *text, const char *chars, size_t length);
void text_add(Text *text, const char *string);
void text_add_int(Text *text, int64_t number);

/* The characters so far, NUL-terminated. Valid until the text changes. */
const char *text_string(const Text *text);
void text_swap(Text *a, Text *b);
void text_free(Text *text);

/* How many characters text_add_int writes for a number that is not negative. */
int text_int_width(int64_t number);

#endif
