#include "read/span.h"

#include "read/encoding.h"

bool is_one_of(char c, const char *set) {
    while (*set && *set != c) set++;
    return *set != '\0';
}

bool is_ascii_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

Span span_skip(Span span, const char *set) {
    while (span_starts_with(span, set)) span.start++;
    return span;
}

Span span_trim(Span span, const char *set) {
    span = span_skip(span, set);
    while (span.end > span.start && is_one_of(span.end[-1], set)) span.end--;
    return span;
}

bool span_take(Span *span, const char *prefix) {
    const char *c = span->start;
    for (; *prefix; prefix++, c++) {
        if (c == span->end || (is_ascii_letter(*c) ? *c | ('a' - 'A') : *c) != *prefix)
            return false;
    }
    span->start = c;
    return true;
}

const char *span_find(Span span, const char *string) {
    for (; span.start < span.end; span.start++) {
        Span rest = span;
        if (span_take(&rest, string)) return span.start;
    }
    return NULL;
}

int span_count(Span span, const char *set) {
    int count = 0;
    for (const char *c = span.start; c < span.end; c++) count += is_one_of(*c, set);
    return count;
}

bool span_starts_with(Span span, const char *set) {
    return span.start < span.end && is_one_of(*span.start, set);
}

bool span_starts_with_letter(Span span) {
    if (span.start == span.end) return false;
    const uint32_t c =
        decode(ENCODING_UTF8, (const unsigned char *)span.start, (size_t)span_length(span))
            .character;
    const bool european = c >= 0xC0 && c < 0x530;
    const bool east_asian = (c >= 0x1100 && c < 0x1200) || (c >= 0x3040 && c < 0xD7A4);
    return is_ascii_letter(*span.start) || european || east_asian || c == SOME_LETTER;
}

bool span_is_digits(Span span) {
    return span.start < span.end && span_skip(span, DIGITS).start == span.end;
}
