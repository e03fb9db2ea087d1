#include "tiles/mistakes/program.h"

#include <string.h>

Slide program_slide(const Program *program, Board *board, Direction direction) {
    const bool up_or_left = direction == UP || direction == LEFT;
    return slide_by_rule(up_or_left ? program->up_and_left : program->down_and_right, board,
                         direction, NULL);
}

static void visit(const Program *program, const Board *board, Slide last_move, Moves *path,
                  Finding *finding) {
    const int moves_left = program->move_limit - path->count;
    const int read = program->reads(board, last_move, moves_left);
    if (read > finding->best || (read == finding->best && path->count < finding->moves.count)) {
        *finding = (Finding){read, *path};
    }
    for (int i = 0; i < DIRECTION_COUNT && moves_left > 0; i++) {
        Board next;
        board_copy(&next, board);
        const Slide move = program_slide(program, &next, program->order[i]);
        path->directions[path->count++] = (uint8_t)program->order[i];
        if (program->follows(path, move)) visit(program, &next, move, path, finding);
        path->count--;
    }
}

static Finding search_every_sequence(const Program *program, const Board *board) {
    Finding finding = {0};
    Moves path = {0};
    visit(program, board, (Slide){0}, &path, &finding);
    return finding;
}

static bool follows_a_change(const Moves *path, Slide move) {
    (void)path;
    return move.changed;
}

static int reads_every_board(const Board *board, Slide last_move, int moves_left) {
    (void)last_move, (void)moves_left;
    return board_largest(board);
}

Program program_new(int move_limit) {
    return (Program){
        .up_and_left = &RIGHT_LINE_RULE,
        .down_and_right = &RIGHT_LINE_RULE,
        .move_limit = move_limit,
        .order = {UP, DOWN, LEFT, RIGHT},
        .search = search_every_sequence,
        .follows = follows_a_change,
        .reads = reads_every_board,
    };
}

void program_set_order(Program *program, int index) {
    Direction unused[] = {UP, DOWN, LEFT, RIGHT};
    for (int left = DIRECTION_COUNT; left > 0; index /= left--) {
        const int pick = index % left;
        program->order[DIRECTION_COUNT - left] = unused[pick];
        memmove(&unused[pick], &unused[pick + 1], (size_t)(left - 1 - pick) * sizeof *unused);
    }
}
