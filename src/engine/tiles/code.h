/* A board as a puzzle code: `t`, version, size - 1, one digit per cell, checksum. */
#ifndef TILES_CODE_H
#define TILES_CODE_H

#include "base/code.h"
#include "tiles/board.h"

enum { BOARD_CODE_KIND = 't' };

/* `code` must be empty. */
void board_encode(const Board *board, Text *code);
/* On CODE_OK the board is valid. */
CodeStatus board_decode(Board *board, const char *chars, size_t length);

#endif
