/* Parses rows as 2048 boards. */
#ifndef READ_PARSE_TILES_H
#define READ_PARSE_TILES_H

#include "read/reading.h"

/* There must be at least one row. */
bool parse_tiles(const Rows *rows, Reading *reading);

#endif
