#include "tiles/fast/playout.h"

#include "base/random.h"

enum { GAMES = 32 };

Playout playout_best(const Board *board, int move_limit) {
    Random random = random_seeded(0);
    Playout found = {.best = board_largest(board)};
    for (int game = 0; game < GAMES; game++) {
        Board now = *board;
        Moves moves = {0};
        while (moves.count < move_limit) {
            /* Changing the axis every move brings new neighbours together. */
            const int axis = (game + moves.count) % 2 ? LEFT : UP;
            const Direction direction = (Direction)(axis + random_between(&random, 0, 1));
            moves.directions[moves.count++] = (uint8_t)direction;
            const int made = slide(&now, direction).largest_made;
            if (made > found.best) found = (Playout){made, moves};
        }
    }
    return found;
}
