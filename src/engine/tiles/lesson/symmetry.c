#include "tiles/lesson/symmetry.h"

void board_transform(Board *to, const Board *from, int symmetry) {
    const int size = from->size;
    to->size = size;
    for (int cell = 0; cell < size * size; cell++) {
        const int y = symmetry & MIRROR_ROWS ? size - 1 - cell / size : cell / size;
        const int x = symmetry & MIRROR_COLUMNS ? size - 1 - cell % size : cell % size;
        to->cells[symmetry & TRANSPOSE ? x * size + y : y * size + x] = from->cells[cell];
    }
}
