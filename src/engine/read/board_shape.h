/* What the rows ahead look like as a board: a size line, a square, or a case on one line. */
#ifndef READ_BOARD_SHAPE_H
#define READ_BOARD_SHAPE_H

#include "read/parser.h"

/* Whether the row has `size` values, if a table's empty cells at its end count as needed. */
bool row_fits(const Row *row, int size);

/* How many rows of one width stand together from `ahead` on. It stops soon after the limit. */
int block_height(const Parser *parser, int ahead);

/* A lone N followed by a row of N values. */
bool is_size_line(const Parser *parser, int ahead);

/* Whether a square of rows starts here, with no size line. */
bool starts_square(const Parser *parser, int ahead);

/* Whether the next row is as wide as a one-line case straight above it, so must be one too. */
bool continues_one_liners(const Parser *parser);

/* N and then N×N values, on a line that is not the first of a square. */
bool is_one_line_case(const Parser *parser);

/* Whether the next rows form a square once the empty columns at their right are left out. */
bool is_padded_square(const Parser *parser);

#endif
