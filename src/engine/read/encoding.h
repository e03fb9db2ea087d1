/* Tells which encoding a file has, and decodes it a character at a time. */
#ifndef READ_ENCODING_H
#define READ_ENCODING_H

#include <stddef.h>
#include <stdint.h>

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE, ENCODING_CP949 } Encoding;

enum {
    UNDECODABLE = 0xFFFD,
    SOME_LETTER = 0x3013, /* the printer's stand-in, for a CP949 letter that no label uses */
};

typedef struct {
    uint32_t character;
    size_t width; /* in bytes */
} Decoded;

Encoding encoding_of(const unsigned char *bytes, size_t length);

/* `left` is at least 1. */
Decoded decode(Encoding encoding, const unsigned char *bytes, size_t left);

#endif
