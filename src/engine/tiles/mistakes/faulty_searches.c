#include "tiles/mistakes/faulty_searches.h"

/* Of equally good moves, the first in the program's order. */
int tries_most_merges(const Program *program, const Board *board) {
    Direction choice = UP;
    int most_merges = -1;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Board next;
        board_copy(&next, board);
        const int merges = program_slide(program, &next, program->order[i]).merges;
        if (merges <= most_merges) continue;
        most_merges = merges;
        choice = program->order[i];
    }
    return 1 << choice;
}

bool follows_every_move(const Moves *path, Slide move) {
    (void)path, (void)move;
    return true;
}

/* A move that changes nothing still counts here: it can stand between two equal ones. */
bool follows_no_repeat(const Moves *path, Slide move) {
    (void)move;
    const uint8_t *last = &path->directions[path->count - 1];
    return path->count == 1 || last[0] != last[-1];
}

bool follows_other_axis(const Moves *path, Slide move) {
    (void)move;
    const uint8_t *last = &path->directions[path->count - 1];
    return path->count == 1 || (last[0] < LEFT) != (last[-1] < LEFT);
}

bool follows_no_reversal(const Moves *path, Slide move) {
    return follows_other_axis(path, move) || !follows_no_repeat(path, move);
}

/* As in a loop over combinations: no direction comes before the one that was just taken. */
bool follows_rising(const Moves *path, Slide move) {
    (void)move;
    const uint8_t *last = &path->directions[path->count - 1];
    return path->count == 1 || last[0] >= last[-1];
}

bool follows_a_merge(const Moves *path, Slide move) {
    (void)path;
    return move.merges > 0;
}

int reads_merges_only(const Board *board, Slide last_move, int moves_left) {
    (void)board, (void)moves_left;
    return last_move.largest_made;
}

int reads_leaves_only(const Board *board, Slide last_move, int moves_left) {
    (void)last_move;
    return moves_left == 0 ? board_largest(board) : NOTHING_READ;
}
