#include "tiles/faulty_searches.h"

/* The board that a call's four branches move: its caller's, or one copy of that for all four. */
static Board *board_to_share(const Program *program, Board *given, Board *copy) {
    if (!program->copies_once_per_call) return given;
    board_copy(copy, given);
    return copy;
}

static int move_shared(const Program *program, Board *given, int moves_left) {
    if (moves_left == 0) return board_largest(given);
    Board copy;
    Board *shared = board_to_share(program, given, &copy);
    int best = 0;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        program_slide(program, shared, program->order[i]);
        const int found = move_shared(program, shared, moves_left - 1);
        if (found > best) best = found;
    }
    return best;
}

Finding search_one_shared_board(const Program *program, const Board *board) {
    Board shared = *board;
    return (Finding){.best = move_shared(program, &shared, program->move_limit)};
}

static bool goes_wrong_below(const Program *program, Board *given, const Board *right, Track *track,
                             Board *before_last) {
    Moves *path = &track->moves;
    track->boards[path->count] = *given;
    if (!board_equal(given, right)) return true;
    Board copy;
    Board *shared = board_to_share(program, given, &copy);
    for (int i = 0; i < DIRECTION_COUNT && path->count < program->move_limit; i++) {
        Board next = *right;
        slide(&next, program->order[i]);
        *before_last = *shared;
        program_slide(program, shared, program->order[i]);
        path->directions[path->count++] = (uint8_t)program->order[i];
        if (goes_wrong_below(program, shared, &next, track, before_last)) return true;
        path->count--;
    }
    return false;
}

void shared_board_goes_wrong(const Program *program, const Board *board, Track *track,
                             Board *before_last) {
    Board shared = *board;
    *before_last = *board;
    track->moves.count = 0;
    goes_wrong_below(program, &shared, board, track, before_last);
}

Finding search_greedily(const Program *program, const Board *board) {
    Finding finding = {0};
    Board now = *board;
    while (finding.moves.count < program->move_limit) {
        Direction choice = UP;
        int most_merges = -1;
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            Board next = now;
            const int merges = program_slide(program, &next, program->order[i]).merges;
            if (merges <= most_merges) continue;
            most_merges = merges;
            choice = program->order[i];
        }
        program_slide(program, &now, choice);
        finding.moves.directions[finding.moves.count++] = (uint8_t)choice;
    }
    finding.best = board_largest(&now);
    return finding;
}

/* A move that changes nothing still counts here: it can stand between two equal ones. */
bool follows_no_repeat(const Moves *path, Slide move) {
    (void)move;
    const uint8_t *last = &path->directions[path->count - 1];
    return path->count == 1 || last[0] != last[-1];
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
    return moves_left == 0 ? board_largest(board) : 0;
}
