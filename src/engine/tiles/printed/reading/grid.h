/* A board as a program printed it: any numbers, row by row, and perhaps turned or mirrored. */
#ifndef TILES_PRINTED_READING_GRID_H
#define TILES_PRINTED_READING_GRID_H

#include "tiles/lesson/symmetry.h"

enum { UNTURNED = 0 };

typedef struct {
    int size;
    int64_t cells[BOARD_MAX_CELLS];
} Grid;

void grid_of_board(Grid *grid, const Board *board);
/* False if the numbers make no valid board. */
bool grid_to_board(const Grid *grid, Board *board);
void grid_turn(Grid *to, const Grid *from, int symmetry);

/* A grid in a few hashes, which tell at once whether one grid follows from another. */
typedef struct {
    uint64_t turned[IMAGE_COUNT];
    uint64_t shape;                  /* the same however it is turned */
    uint64_t moved[DIRECTION_COUNT]; /* the unturned hash after each move */
    uint64_t moved_shapes[DIRECTION_COUNT];
    int largest; /* an exponent */
    bool valid;  /* if not, nothing follows from it */
} Hashes;

Hashes grid_hashes(const Grid *grid);
Hashes board_hashes(const Board *board);
uint64_t board_shape(const Board *board);

/* A bit for each direction that leads from the first to the second, turned in any way. */
int hashes_directions(const Hashes *from, const Hashes *to);
/* Whether there is one. */
bool hashes_follow(const Hashes *from, const Hashes *to);

#endif
