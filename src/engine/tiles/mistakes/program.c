#include "tiles/mistakes/program.h"

#include <string.h>

#include "base/require.h"

enum { NO_DIRECTION = -1 };

static const LineRule RIGHT_LINE_RULE = {line_gather, line_merge};

static int tries_every_direction(const Program *program, const Board *board) {
    (void)program, (void)board;
    return EVERY_DIRECTION;
}

static bool follows_a_change(const Moves *path, Slide move) {
    (void)path;
    return move.changed;
}

static int reads_every_board(const Board *board, Slide last_move, int moves_left) {
    (void)last_move, (void)moves_left;
    return board_largest(board);
}

static void apply(Program *program, const Patch *patch) {
    const int directions = patch->only_in ? patch->only_in : EVERY_DIRECTION;
    for (Direction direction = UP; patch->line && direction <= RIGHT; direction++) {
        if (directions & (1 << direction)) program->lines[direction] = patch->line;
    }
    if (program->move_limit + patch->extra_moves >= 0) program->move_limit += patch->extra_moves;
    if (patch->order) {
        memcpy(program->order, patch->order, sizeof program->order);
        program->order_matters = true;
    }
    if (patch->copying != COPY_FOR_EACH_BRANCH) program->copying = patch->copying;
    if (patch->tries) program->tries = patch->tries;
    if (patch->follows) program->follows = patch->follows;
    if (patch->reads) program->reads = patch->reads;
    if (patch->shows_own_way) program->shows_own_way = true;
}

Program program_new(int move_limit, const Patch *patches, int count) {
    Program program = {
        .lines = {&RIGHT_LINE_RULE, &RIGHT_LINE_RULE, &RIGHT_LINE_RULE, &RIGHT_LINE_RULE},
        .move_limit = move_limit,
        .order = {UP, DOWN, LEFT, RIGHT},
        .copying = COPY_FOR_EACH_BRANCH,
        .tries = tries_every_direction,
        .follows = follows_a_change,
        .reads = reads_every_board,
    };
    for (int i = 0; i < count; i++) apply(&program, &patches[i]);
    REQUIRE(program.move_limit <= PROGRAM_MAX_MOVES);
    return program;
}

Slide program_slide(const Program *program, Board *board, Direction direction) {
    Slide result = {0};
    for (int index = 0; index < board->size; index++) {
        Line line;
        line_read(&line, board, direction, index);
        program->lines[direction]->first(&line);
        program->lines[direction]->then(&line);
        line_write_back(&line, board, direction, index);
        slide_count_line(&result, &line, board->size, direction, index);
    }
    return result;
}

typedef struct {
    const Program *program;
    Moves path;
    Finding finding;
} Search;

/* The board to work on: a copy if the program makes one at this point, and otherwise the same. */
static Board *board_at(const Search *search, Copying point, Board *board, Board *copy) {
    if (search->program->copying != point) return board;
    board_copy(copy, board);
    return copy;
}

static void visit(Search *search, Board *board, Slide last_move);

/* Runs a call's branches in the program's order, stopping before the one for `end`, if any. */
static void branch_out(Search *search, Board *board, int end) {
    const Program *program = search->program;
    const int tried = program->tries(program, board);
    for (int i = 0; i < DIRECTION_COUNT && (int)program->order[i] != end; i++) {
        const Direction direction = program->order[i];
        if (!(tried & (1 << direction))) continue;
        Board copy;
        Board *next = board_at(search, COPY_FOR_EACH_BRANCH, board, &copy);
        const Slide move = program_slide(program, next, direction);
        search->path.directions[search->path.count++] = (uint8_t)direction;
        if (program->follows(&search->path, move)) visit(search, next, move);
        search->path.count--;
    }
}

static void visit(Search *search, Board *board, Slide last_move) {
    const int moves_left = search->program->move_limit - search->path.count;
    const int read = search->program->reads(board, last_move, moves_left);
    const bool shorter = search->path.count < search->finding.moves.count;
    if (read > search->finding.best || (read == search->finding.best && shorter)) {
        search->finding = (Finding){read, search->path};
    }
    if (moves_left == 0) return;
    Board copy;
    branch_out(search, board_at(search, COPY_ONCE_PER_CALL, board, &copy), NO_DIRECTION);
}

Finding program_search(const Program *program, const Board *board) {
    Search search = {program, .finding.best = NOTHING_READ};
    Board start;
    board_copy(&start, board);
    visit(&search, &start, (Slide){0});
    if (search.finding.best == NOTHING_READ) search.finding.best = 0;
    return search.finding;
}

void program_reach_branch(const Program *program, Board *board, Moves path, Direction direction) {
    if (program->copying == COPY_FOR_EACH_BRANCH) return;
    Search search = {program, .path = path};
    branch_out(&search, board, (int)direction);
}
