#include "tiles/mistakes/faulty_searches.h"

/* The board that a call's four branches move: its caller's, or one copy of that for all four. */
static Board *board_to_share(const Program *program, Board *given, Board *copy) {
    if (!program->copies_once_per_call) return given;
    board_copy(copy, given);
    return copy;
}

static void move_shared(const Program *program, Board *given, Moves *path, Finding *finding) {
    if (path->count == program->move_limit) {
        if (board_largest(given) > finding->best) *finding = (Finding){board_largest(given), *path};
        return;
    }
    Board copy;
    Board *shared = board_to_share(program, given, &copy);
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        program_slide(program, shared, program->order[i]);
        path->directions[path->count++] = (uint8_t)program->order[i];
        move_shared(program, shared, path, finding);
        path->count--;
    }
}

Finding search_one_shared_board(const Program *program, const Board *board) {
    Board shared = *board;
    Moves path = {0};
    Finding finding = {0};
    move_shared(program, &shared, &path, &finding);
    return finding;
}

void follow_shared_board(const Program *program, const Board *board, const Moves *moves,
                         Track *track, Board *found) {
    Board shared = *board;
    Moves path = {0};
    Finding ignored = {0};
    track->moves = *moves;
    track->boards[0] = *board;
    for (int step = 0; step < moves->count; step++) {
        const Direction wanted = moves->directions[step];
        path.count = step + 1;
        for (int i = 0; program->order[i] != wanted; i++) {
            program_slide(program, &shared, program->order[i]);
            move_shared(program, &shared, &path, &ignored);
        }
        found[step] = shared;
        program_slide(program, &shared, wanted);
        track->boards[step + 1] = shared;
    }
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
