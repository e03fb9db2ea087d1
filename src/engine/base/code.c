#include "base/code.h"

#include <string.h>

enum { DIGIT_BITS = 5, HEADER_LENGTH = 2 };

static const char DIGITS[] = "0123456789abcdefghijklmnopqrstuv";

static uint32_t crc32(const char *chars, size_t length) {
    static uint32_t of_byte[256];
    for (uint32_t byte = 0; of_byte[255] == 0; byte++) {
        uint32_t crc = byte;
        for (int bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ (crc & 1 ? 0xEDB88320U : 0);
        of_byte[byte] = crc;
    }
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < length; i++)
        crc = (crc >> 8) ^ of_byte[(crc ^ (uint8_t)chars[i]) & 0xFF];
    return ~crc;
}

static void spell(char *out, uint32_t number, int digits) {
    for (int i = digits - 1; i >= 0; i--, number >>= DIGIT_BITS) {
        out[i] = DIGITS[number % CODE_RADIX];
    }
}

void code_begin(Text *code, char kind) {
    text_add_char(code, kind);
    code_add(code, CODE_VERSION, 1);
}

void code_add(Text *code, uint32_t number, int digits) {
    char spelled[CODE_CHECKSUM_DIGITS];
    spell(spelled, number, digits);
    text_add_chars(code, spelled, (size_t)digits);
}

void code_seal(Text *code) {
    code_add(code, crc32(code->chars, code->length), CODE_CHECKSUM_DIGITS);
}

CodeStatus code_open(CodeReader *reader, char kind, const char *chars, size_t length) {
    if (length < HEADER_LENGTH + CODE_CHECKSUM_DIGITS || chars[0] != kind) return CODE_DAMAGED;
    const size_t sealed = length - CODE_CHECKSUM_DIGITS;
    char checksum[CODE_CHECKSUM_DIGITS];
    spell(checksum, crc32(chars, sealed), CODE_CHECKSUM_DIGITS);
    if (memcmp(checksum, chars + sealed, sizeof checksum) != 0) return CODE_DAMAGED;

    *reader = (CodeReader){.next = chars + 1, .left = sealed - 1};
    const int version = code_take(reader, 1);
    if (version > CODE_VERSION) return CODE_NEWER;
    return version == CODE_VERSION ? CODE_OK : CODE_DAMAGED;
}

static int digit_value(char c) {
    if (c >= '0' && c <= '9') return c - '0';
    return c >= 'a' && c <= 'v' ? c - 'a' + 10 : -1;
}

int code_take(CodeReader *reader, int digits) {
    int number = 0;
    for (int i = 0; i < digits; i++) {
        const int digit = reader->left > 0 ? digit_value(*reader->next) : -1;
        if (digit < 0 || reader->failed) {
            reader->failed = true;
            return 0;
        }
        number = number * CODE_RADIX + digit;
        reader->next++;
        reader->left--;
    }
    return number;
}

bool code_finished(const CodeReader *reader) {
    return !reader->failed && reader->left == 0;
}
