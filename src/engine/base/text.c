#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

char *text_extend(Text *text, size_t length) {
    const size_t start = text->length;
    text->length += length;
    if (text->length >= text->capacity) {
        text->capacity = 2 * text->length + 64;
        text->chars = memory_resize(text->chars, text->capacity, 1);
    }
    text->chars[text->length] = '\0';
    return text->chars + start;
}

/* Most pieces are a few bytes, and in wasm a memcpy is a call into the host. */
void text_add_chars(Text *text, const char *chars, size_t length) {
    enum { WORTH_A_CALL = 64 };
    char *added = text_extend(text, length);
    if (length >= WORTH_A_CALL) {
        memcpy(added, chars, length);
    } else {
        for (size_t i = 0; i < length; i++) added[i] = chars[i];
    }
}

void text_add_char(Text *text, char c) {
    *text_extend(text, 1) = c;
}

void text_add(Text *text, const char *string) {
    text_add_chars(text, string, strlen(string));
}

void text_add_int(Text *text, int64_t number) {
    if (number >= 0 && number <= 9) {
        text_add_char(text, (char)('0' + number));
        return;
    }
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
