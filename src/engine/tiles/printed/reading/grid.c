#include "tiles/printed/reading/grid.h"

void grid_of_board(Grid *grid, const Board *board) {
    grid->size = board->size;
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        grid->cells[cell] = tile_value(board->cells[cell]);
    }
}

bool grid_to_board(const Grid *grid, Board *board) {
    board->size = grid->size;
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        const int exponent = tile_exponent(grid->cells[cell]);
        if (exponent < 0) return false;
        board->cells[cell] = (uint8_t)exponent;
    }
    return board_is_valid(board);
}

void grid_turn(Grid *to, const Grid *from, int symmetry) {
    const int size = to->size = from->size;
    for (int cell = 0; cell < size * size; cell++) {
        to->cells[cell_image(size, cell / size, cell % size, symmetry)] = from->cells[cell];
    }
}

static uint64_t mix(uint64_t bits) {
    bits = (bits ^ (bits >> 32)) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 29)) * 0xBF58476D1CE4E5B9U;
    return bits ^ (bits >> 32);
}

/* Returns the least of the hashes, which no turn changes. */
static uint64_t hash_turns(const Grid *grid, uint64_t turned[IMAGE_COUNT]) {
    const int size = grid->size;
    for (int symmetry = 0; symmetry < IMAGE_COUNT; symmetry++) turned[symmetry] = 1;
    for (int cell = 0; cell < size * size; cell++) {
        if (grid->cells[cell] == 0) continue;
        const uint64_t value = (uint64_t)grid->cells[cell] * BOARD_MAX_CELLS;
        const int row = cell / size;
        const int column = cell % size;
        for (int symmetry = 0; symmetry < IMAGE_COUNT; symmetry++) {
            turned[symmetry] += mix(value + (uint64_t)cell_image(size, row, column, symmetry));
        }
    }
    uint64_t least = UINT64_MAX;
    for (int symmetry = 0; symmetry < IMAGE_COUNT; symmetry++) {
        if (turned[symmetry] < least) least = turned[symmetry];
    }
    return least;
}

static uint64_t hash_board(const Board *board, uint64_t turned[IMAGE_COUNT]) {
    Grid grid;
    grid_of_board(&grid, board);
    return hash_turns(&grid, turned);
}

uint64_t board_shape(const Board *board) {
    uint64_t turned[IMAGE_COUNT];
    return hash_board(board, turned);
}

Hashes grid_hashes(const Grid *grid) {
    Board board;
    Hashes hashes = {.valid = grid_to_board(grid, &board)};
    hashes.shape = hash_turns(grid, hashes.turned);
    if (!hashes.valid) return hashes;
    hashes.largest = board_largest(&board);
    for (Direction direction = UP; direction <= RIGHT; direction++) {
        Board moved;
        board_copy(&moved, &board);
        slide(&moved, direction);
        uint64_t turned[IMAGE_COUNT];
        hashes.moved_shapes[direction] = hash_board(&moved, turned);
        hashes.moved[direction] = turned[UNTURNED];
    }
    return hashes;
}

Hashes board_hashes(const Board *board) {
    Grid grid;
    grid_of_board(&grid, board);
    return grid_hashes(&grid);
}

int hashes_directions(const Hashes *from, const Hashes *to) {
    int directions = 0;
    for (Direction direction = UP; from->valid && direction <= RIGHT; direction++) {
        directions |= (from->moved_shapes[direction] == to->shape) << direction;
    }
    return directions;
}

bool hashes_follow(const Hashes *from, const Hashes *to) {
    return hashes_directions(from, to) != 0;
}
