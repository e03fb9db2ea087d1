/* What puzzle codes and links are made of: base-32 digits (0-9, a-v), which survive chat apps and
 * Markdown, and a closing checksum. docs/links.md has the formats. */
#ifndef BASE_CODE_H
#define BASE_CODE_H

#include <stdbool.h>

#include "base/text.h"

enum { CODE_RADIX = 32, CODE_VERSION = 1, CODE_CHECKSUM_DIGITS = 7 };

typedef enum {
    CODE_OK,
    CODE_DAMAGED, /* cut short or altered */
    CODE_NEWER,   /* whole, but from a later format version */
} CodeStatus;

/* Starts an empty text with the letter that names its kind, and the format version. */
void code_begin(Text *code, char kind);
void code_add(Text *code, uint32_t number, int digits);
/* Ends the text with the CRC-32 of all of it. No change of one character keeps a CRC. */
void code_seal(Text *code);

typedef struct {
    const char *next;
    size_t left; /* characters before the checksum */
    bool failed; /* a digit was missing or was no digit */
} CodeReader;

/* Checks the kind, the checksum and the version, and points the reader at what lies between. */
CodeStatus code_open(CodeReader *reader, char kind, const char *chars, size_t length);
/* The next number of up to 6 digits; 0 once the reader has failed. */
int code_take(CodeReader *reader, int digits);
/* Whether every digit was good and none is left over. */
bool code_finished(const CodeReader *reader);

#endif
