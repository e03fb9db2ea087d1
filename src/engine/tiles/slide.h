/* One move. Each row or column is read as a line that starts at the wall, so one rule serves all
 * four directions:
 *
 *     read        2 . 2 2
 *     gather      2 2 2        drop the empty cells
 *     merge       4 2          equal neighbours, in one pass from the wall
 *     write back  4 2 . .      from the wall, filled up with empty cells
 */
#ifndef TILES_SLIDE_H
#define TILES_SLIDE_H

#include "tiles/board.h"

typedef enum { UP, DOWN, LEFT, RIGHT } Direction;
enum { DIRECTION_COUNT = 4, NO_CELL = -1 };

typedef struct {
    uint8_t exponent;
    int16_t origin;  /* the cell it was read from */
    int16_t partner; /* the cell of the tile that merged into it, or NO_CELL */
} Tile;

typedef struct {
    int length;
    Tile tiles[BOARD_MAX_SIZE];
} Line;

/* The cell that lies `distance` from the wall in row or column `index`. */
int line_cell(int size, Direction direction, int index, int distance);

void line_read(Line *line, const Board *board, Direction direction, int index);
void line_gather(Line *line);
void line_merge(Line *line);
void line_write_back(const Line *line, Board *board, Direction direction, int index);

/* What a move did. */
typedef struct {
    bool changed;
    int merges;
    int largest_made; /* the exponent of the largest tile that a merge made, or 0 */
} Slide;

/* Adds what happened to one merged line. */
void slide_count_line(Slide *result, const Line *line, int size, Direction direction, int index);

/* Moves the board in place. */
Slide slide(Board *board, Direction direction);

#endif
