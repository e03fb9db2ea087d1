#include "read/encoding.h"

#include <stdbool.h>

#include "base/require.h"

enum { LAST_CHARACTER = 0x10FFFF };

/* All of CP949 would not fit the page, and only these characters carry a meaning. */
static const struct {
    uint16_t code, character;
} CP949[] = {
    {0xA1A1, 0x3000}, /* wide space */
    {0xA1A9, 0x00AD}, /* soft hyphen */
    {0xA1AA, 0x2015}, /* dash */
    {0xA1AE, 0x2018}, /* ‘ */
    {0xA1AF, 0x2019}, /* ’ */
    {0xA1B0, 0x201C}, /* “ */
    {0xA1B1, 0x201D}, /* ” */
    {0xA1E6, 0x2192}, /* → */
    {0xA2A1, 0x21D2}, /* ⇒ */
    {0xB0E1, 0xACB0}, /* 결 */
    {0xB0FA, 0xACFC}, /* 과 */
    {0xB1E2, 0xAE30}, /* 기 */
    {0xB4C2, 0xB294}, /* 는 */
    {0xB4CF, 0xB2C8}, /* 니 */
    {0xB4D9, 0xB2E4}, /* 다 */
    {0xB4E4, 0xB2F5}, /* 답 */
    {0xB4EB, 0xB300}, /* 대 */
    {0xB7C2, 0xB825}, /* 력 */
    {0xBAB9, 0xBCF5}, /* 복 */
    {0xBBE7, 0xC0AC}, /* 사 */
    {0xBBF3, 0xC0C1}, /* 상 */
    {0xBDC3, 0xC2DC}, /* 시 */
    {0xB0AA, 0xAC12}, /* 값 */
    {0xBFB9, 0xC608}, /* 예 */
    {0xC0BA, 0xC740}, /* 은 */
    {0xC0CC, 0xC774}, /* 이 */
    {0xC0D4, 0xC785}, /* 입 */
    {0xC1A4, 0xC815}, /* 정 */
    {0xC1A6, 0xC81C}, /* 제 */
    {0xC3E2, 0xCD9C}, /* 출 */
};

static Decoded decode_utf8(const unsigned char *bytes, size_t left) {
    static const uint32_t LEAST_OF_WIDTH[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const Decoded bad = {UNDECODABLE, 1};
    const uint32_t lead = bytes[0];
    if (lead < 0x80) return (Decoded){lead, 1};
    const size_t width = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead >= 0xF8 || width > left) return bad;

    uint32_t character = lead & (0x7FU >> width);
    for (size_t i = 1; i < width; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return bad;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    if (character < LEAST_OF_WIDTH[width] || character > LAST_CHARACTER) return bad;
    if (character >= 0xD800 && character <= 0xDFFF) return bad; /* UTF-16's surrogates */
    return (Decoded){character, width};
}

static uint32_t unit_at(const unsigned char *bytes, bool big_endian) {
    return (uint32_t)(big_endian ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0]);
}

static Decoded decode_utf16(const unsigned char *bytes, size_t left, bool big_endian) {
    if (left < 2) return (Decoded){UNDECODABLE, 1};
    const uint32_t first = unit_at(bytes, big_endian);
    if (first < 0xD800 || first > 0xDFFF) return (Decoded){first, 2};
    const uint32_t second = left < 4 ? 0 : unit_at(bytes + 2, big_endian);
    if (first > 0xDBFF || second < 0xDC00 || second > 0xDFFF) return (Decoded){UNDECODABLE, 2};
    return (Decoded){0x10000 + ((first - 0xD800) << 10) + (second - 0xDC00), 4};
}

static Decoded decode_cp949(const unsigned char *bytes, size_t left) {
    const uint32_t lead = bytes[0];
    if (lead < 0x80) return (Decoded){lead, 1};
    const uint32_t trail = left < 2 ? 0 : bytes[1];
    if (lead == 0x80 || lead == 0xFF || trail < 'A' || trail == 0xFF) {
        return (Decoded){UNDECODABLE, 1};
    }
    for (int i = 0; i < COUNT_OF(CP949); i++) {
        if (CP949[i].code == (lead << 8 | trail)) return (Decoded){CP949[i].character, 2};
    }
    if (lead == 0xA3 && trail > 0xA0) return (Decoded){0xFF00 + trail - 0xA0, 2}; /* full width */
    const bool symbol = lead >= 0xA1 && lead <= 0xA9 && lead != 0xA4 && trail > 0xA0;
    return (Decoded){symbol ? UNDECODABLE : SOME_LETTER, 2};
}

Decoded decode(Encoding encoding, const unsigned char *bytes, size_t left) {
    if (encoding == ENCODING_UTF8) return decode_utf8(bytes, left);
    if (encoding == ENCODING_CP949) return decode_cp949(bytes, left);
    return decode_utf16(bytes, left, encoding == ENCODING_UTF16_BE);
}

static bool is_valid(Encoding encoding, const unsigned char *bytes, size_t length) {
    for (size_t at = 0; at < length;) {
        const Decoded next = decode(encoding, bytes + at, length - at);
        if (next.character == UNDECODABLE && next.width == 1) return false;
        at += next.width;
    }
    return true;
}

Encoding encoding_of(const unsigned char *bytes, size_t length) {
    if (length >= 2 && unit_at(bytes, false) == 0xFEFF) return ENCODING_UTF16_LE;
    if (length >= 2 && unit_at(bytes, true) == 0xFEFF) return ENCODING_UTF16_BE;

    /* Without a mark, UTF-16 shows in the zero byte beside each ASCII character. */
    size_t little = 0;
    size_t big = 0;
    for (size_t at = 0; at + 1 < length; at += 2) {
        const int ascii = bytes[at] | bytes[at + 1];
        if (ascii == 0 || ascii == '0' || ascii >= 0x80) continue; /* 30 00 is also U+3000 */
        little += bytes[at + 1] == 0;
        big += bytes[at] == 0;
    }
    if (little + big >= 2) return little >= big ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
    if (is_valid(ENCODING_UTF8, bytes, length)) return ENCODING_UTF8;
    return is_valid(ENCODING_CP949, bytes, length) ? ENCODING_CP949 : ENCODING_UTF8;
}
