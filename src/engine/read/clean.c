#include "read/clean.h"

#include "base/require.h"

enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };
enum { END_OF_FILE = 0x1A }; /* Ctrl+Z, which old Windows tools append */

static const char UNREADABLE[] = "\xEF\xBF\xBD";

/* The characters that do not stand for themselves, in rising order. */
static const struct {
    uint32_t first, last;
    const char *replacement;
} REPLACEMENTS[] = {
    {0x0000, 0x0008, UNREADABLE}, /* controls */
    {0x000B, 0x000C, " "},        /* vertical tab, form feed */
    {0x000D, 0x000D, "\n"},       /* carriage return */
    {0x000E, 0x001F, UNREADABLE}, /* controls */
    {0x007F, 0x0084, UNREADABLE}, /* controls */
    {0x0085, 0x0085, "\n"},       /* next line */
    {0x0086, 0x009F, UNREADABLE}, /* controls */
    {0x00A0, 0x00A0, " "},        /* non-breaking space */
    {0x00AD, 0x00AD, ""},         /* soft hyphen */
    {0x2000, 0x200A, " "},        /* typographic spaces */
    {0x200B, 0x200F, ""},         /* zero-width marks */
    {0x2010, 0x2015, "-"},        /* hyphens and dashes */
    {0x2018, 0x2019, "'"},        /* curly quotes */
    {0x201C, 0x201D, "\""},       /* curly double quotes */
    {0x2028, 0x2029, "\n"},       /* line and paragraph separators */
    {0x202A, 0x202E, UNREADABLE}, /* these reorder the text around them */
    {0x202F, 0x202F, " "},        /* narrow non-breaking space */
    {0x205F, 0x205F, " "},        /* mathematical space */
    {0x2060, 0x2060, ""},         /* word joiner */
    {0x2066, 0x2069, UNREADABLE}, /* these reorder too */
    {0x2192, 0x2192, "->"},       /* arrow */
    {0x21D2, 0x21D2, "=>"},       /* double arrow */
    {0x2212, 0x2212, "-"},        /* minus sign */
    {0x3000, 0x3000, " "},        /* ideographic space */
    {0xFEFF, 0xFEFF, ""},         /* byte-order mark */
};

static const char *replacement_for(uint32_t character) {
    for (int i = 0; i < COUNT_OF(REPLACEMENTS) && REPLACEMENTS[i].first <= character; i++) {
        if (character <= REPLACEMENTS[i].last) return REPLACEMENTS[i].replacement;
    }
    return NULL;
}

static void add_utf8(Text *text, uint32_t character) {
    static const uint32_t LEAD[] = {0x00, 0xC0, 0xE0, 0xF0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    text_add_char(text, (char)(LEAD[more] | character >> 6 * more));
    while (more-- > 0) text_add_char(text, (char)(0x80 | (character >> 6 * more & 0x3F)));
}

void clean_text(const unsigned char *bytes, size_t length, Encoding encoding, Text *text) {
    uint32_t previous = 0;
    for (size_t at = 0; at < length;) {
        const Decoded next = decode(encoding, bytes + at, length - at);
        const char *replacement = replacement_for(next.character);
        at += next.width;
        if (next.character == END_OF_FILE && at == length) break;
        if (replacement) {
            text_add(text, replacement);
        } else if (next.character >= FULL_WIDTH_FIRST && next.character <= FULL_WIDTH_LAST) {
            add_utf8(text, next.character - FULL_WIDTH_FIRST + '!');
        } else if (previous == '\\' && next.character == 't') {
            text->chars[text->length - 1] = '\t';
        } else if (previous != '\r' || next.character != '\n') {
            add_utf8(text, next.character);
        }
        previous = next.character;
    }
}
