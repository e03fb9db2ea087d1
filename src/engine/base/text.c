#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void make_room(Text *text, size_t length) {
    const size_t needed = text->length + length + 1;
    if (needed <= text->capacity) return;
    text->capacity = 2 * needed + 64;
    text->chars = memory_resize(text->chars, text->capacity, 1);
}

/* Byte by byte: most pieces are a few bytes, and in wasm a memcpy is a call into the host. */
void text_add_chars(Text *text, const char *chars, size_t length) {
    make_room(text, length);
    char *end = text->chars + text->length;
    for (size_t i = 0; i < length; i++) end[i] = chars[i];
    end[length] = '\0';
    text->length += length;
}

void text_add_char(Text *text, char c) {
    make_room(text, 1);
    text->chars[text->length++] = c;
    text->chars[text->length] = '\0';
}

void text_add(Text *text, const char *string) {
    text_add_chars(text, string, strlen(string));
}

void text_add_int(Text *text, int64_t number) {
    char digits[20];
    size_t start = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0) text_add_char(text, '-');
    text_add_chars(text, digits + start, sizeof digits - start);
}

const char *text_string(const Text *text) {
    return text->chars ? text->chars : "";
}

void text_swap(Text *a, Text *b) {
    const Text held = *a;
    *a = *b;
    *b = held;
}

void text_free(Text *text) {
    free(text->chars);
    *text = (Text){0};
}

int text_int_width(int64_t number) {
    int width = 1;
    for (; number >= 10; number /= 10) width++;
    return width;
}
