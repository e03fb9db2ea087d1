/* Lays rows out as the gears parser expects them: a count, a gear or a command to a row. It
 * unfolds a case written on one line, and drops the empty cells that pad a table. */
#ifndef READ_GEAR_LAYOUT_H
#define READ_GEAR_LAYOUT_H

#include "read/reading.h"

/* The result shares its tokens with `rows`. Free its array of rows if that is a new one. */
Rows gear_layout(const Rows *rows, Reading *reading);

#endif
