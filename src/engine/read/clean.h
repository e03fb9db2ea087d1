/* Stage 1 of the reader: bytes become plain text. */
#ifndef READ_CLEAN_H
#define READ_CLEAN_H

#include "base/text.h"
#include "read/encoding.h"

/* Writes valid UTF-8 with `\n` for every line end and only spaces and tabs as blanks. What cannot
 * be decoded or safely shown becomes U+FFFD, so later stages may quote any part of the text. */
void clean_text(const unsigned char *bytes, size_t length, Encoding encoding, Text *text);

#endif
