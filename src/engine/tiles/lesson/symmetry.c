#include "tiles/lesson/symmetry.h"

int cell_image(int size, int row, int column, int image) {
    if (image & MIRROR_LEFT_RIGHT) column = size - 1 - column;
    if (image & MIRROR_UP_DOWN) row = size - 1 - row;
    return image & TRANSPOSE ? column * size + row : row * size + column;
}

Board board_image(const Board *board, int image) {
    const int size = board->size;
    Board result = {.size = size};
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        result.cells[cell_image(size, cell / size, cell % size, image)] = board->cells[cell];
    }
    return result;
}

Direction direction_image(Direction direction, int image) {
    static const Direction OPPOSITE[] = {DOWN, UP, RIGHT, LEFT};
    static const Direction TRANSPOSED[] = {LEFT, RIGHT, UP, DOWN};
    const int mirror = direction == UP || direction == DOWN ? MIRROR_UP_DOWN : MIRROR_LEFT_RIGHT;
    if (image & mirror) direction = OPPOSITE[direction];
    return image & TRANSPOSE ? TRANSPOSED[direction] : direction;
}
