#include "tiles/search.h"

#include "tiles/slide.h"

int search_largest(const Board *board, int moves_left) {
    /* Tiles never shrink, so the best of at most so many moves is still there after all of them. */
    if (moves_left == 0) return board_largest(board);

    int best = 0;
    for (Direction direction = UP; direction <= RIGHT; direction++) {
        Board next = *board; /* Moving a copy is all the backtracking there is. */
        slide(&next, direction);
        const int found = search_largest(&next, moves_left - 1);
        if (found > best) best = found;
    }
    return best;
}
