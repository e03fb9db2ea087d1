/* Parses rows as gears puzzles. The first rows decide the form:
 *
 *     four       [cases]      4 gears   [K]   commands
 *     counted    [cases]  T   T gears   [K]   commands
 *     SWEA        cases   K   4 gears         commands
 */
#ifndef READ_PARSE_GEARS_H
#define READ_PARSE_GEARS_H

#include "read/reading.h"

/* There must be at least one row. */
bool parse_gears(const Rows *rows, Reading *reading);

#endif
