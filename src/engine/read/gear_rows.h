/* The two kinds of row in a gears puzzle: a gear, and a command. */
#ifndef READ_GEAR_ROWS_H
#define READ_GEAR_ROWS_H

#include "gears/puzzle.h"
#include "read/reading.h"

/* Whether the row was meant as a gear, though it may have a fault. NULL is no row. */
bool row_resembles_gear(const Row *row);

/* Whether the token is a whole gear by itself, give or take a tooth. */
bool token_is_gear(const Token *token);

/* Whether the row could be what a spreadsheet leaves of a gear: only 0s and 1s, however few. */
bool row_has_only_poles(const Row *row);
/* Whether the row is two tokens, the first a number. NULL is no row. */
bool row_resembles_command(const Row *row);

bool parse_gear(const Row *row, Gear *gear, Reading *reading);
bool parse_command(const Row *row, int gear_count, Command *command, Reading *reading);

#endif
