/* The reader: whatever was typed, pasted or piped in becomes puzzle codes, or one error.
 * Each stage takes time and memory in proportion to the text.
 *
 *     clean.h    bytes -> plain text
 *     lines.h    plain text -> lines of data, titles and stated answers
 *     rows.h     lines -> rows of tokens, each with its line
 *     parser.h   rows -> cases, through parse_tiles.h, parse_gears.h or parse_link.h
 */
#ifndef READ_READ_H
#define READ_READ_H

#include "read/reading.h"

/* `reading` must be empty. Free it whatever the result. */
bool read_input(const unsigned char *bytes, size_t length, PuzzleKind wanted, Reading *reading);

#endif
