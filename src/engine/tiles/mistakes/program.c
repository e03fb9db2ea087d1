#include "tiles/mistakes/program.h"

#include <string.h>

#include "base/require.h"
#include "tiles/lesson/pace.h"
#include "tiles/mistakes/memo.h"

enum { NO_DIRECTION = -1 };

static const LineRule RIGHT_LINE_RULE = {line_gather, .then = line_merge};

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
    if (patch->moves) program->move_limit = patch->moves;
    if (program->move_limit + patch->extra_moves >= 0) program->move_limit += patch->extra_moves;
    if (patch->order) {
        memcpy(program->order, patch->order, sizeof program->order);
        program->order_matters = true;
    }
    program->never_tried |= patch->never_tried;
    if (patch->ends_with) {
        /* Only the last leaf counts, so the model need not visit the others. */
        program->never_tried = EVERY_DIRECTION & ~patch->ends_with;
        program->keeps_last = true;
    }
    if (patch->copying != COPY_FOR_EACH_BRANCH) program->copying = patch->copying;
    if (patch->tries) program->tries = patch->tries;
    if (patch->follows) program->follows = patch->follows;
    if (patch->reads) program->reads = patch->reads;
    if (patch->copying || patch->follows || patch->reads) program->search_patched = true;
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

/* Copied tiles can outgrow any valid board, so they stop at the largest exponent. */
static void write_tiles_only(const Line *line, Board *board, Direction direction, int index) {
    for (int distance = 0; distance < line->length; distance++) {
        const uint8_t exponent = line->tiles[distance].exponent;
        board->cells[line_cell(board->size, direction, index, distance)] =
            exponent < BOARD_MAX_EXPONENT ? exponent : BOARD_MAX_EXPONENT;
    }
}

Slide program_slide(const Program *program, Board *board, Direction direction) {
    const LineRule *rule = program->lines[direction];
    Slide result = {0};
    for (int index = 0; index < board->size; index++) {
        Line line;
        line_read(&line, board, direction, index);
        rule->first(&line);
        rule->then(&line);
        if (rule->leaves_rest) {
            write_tiles_only(&line, board, direction, index);
        } else {
            line_write_back(&line, board, direction, index);
        }
        slide_count_line(&result, &line, board->size, direction, index);
    }
    return result;
}

typedef struct {
    const Program *program;
    Moves path;
    Finding finding;
    Board backup;
    Memo memo;
    Pace pace;
} Search;

static void search_begin(Search *search, const Program *program, const Board *board) {
    *search = (Search){program, .finding.best = NOTHING_READ, .pace.watcher = program->watcher};
    search->memo = memo_new(board, program->move_limit, !program->search_patched);
}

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
    const int tried = program->tries(program, board) & ~program->never_tried;
    const bool backs_up = program->copying == COPY_TO_ONE_BACKUP;
    if (backs_up) board_copy(&search->backup, board);
    for (int i = 0; i < DIRECTION_COUNT && (int)program->order[i] != end; i++) {
        const Direction direction = program->order[i];
        if (!(tried & (1 << direction))) continue;
        Board copy;
        Board *next = board_at(search, COPY_FOR_EACH_BRANCH, board, &copy);
        const Slide move = program_slide(program, next, direction);
        search->path.directions[search->path.count++] = (uint8_t)direction;
        if (program->follows(&search->path, move)) visit(search, next, move);
        search->path.count--;
        if (backs_up) board_copy(board, &search->backup);
    }
}

static void visit(Search *search, Board *board, Slide last_move) {
    const int moves_left = search->program->move_limit - search->path.count;
    const int read = search->program->reads(board, last_move, moves_left);
    const bool shorter = search->path.count < search->finding.moves.count;
    if (read > search->finding.best || (read == search->finding.best && shorter)) {
        search->finding = (Finding){.best = read, .moves = search->path};
    }
    if (moves_left == 0) return;

    Board before;
    board_copy(&before, board);
    const Call call = {&before, &search->path};
    if (memo_replay(&search->memo, call, board, &search->backup)) return;
    if (pace_stops(&search->pace, board, (double)search->path.directions[0] / DIRECTION_COUNT))
        return;
    Board copy;
    branch_out(search, board_at(search, COPY_ONCE_PER_CALL, board, &copy), NO_DIRECTION);
    memo_keep(&search->memo, call, board, &search->backup);
}

bool program_can_search(const Program *program, const Board *board) {
    enum { MOST_LEAF_CELLS = 1 << 24 };
    return board_cell_count(board) <= MOST_LEAF_CELLS >> (2 * program->move_limit);
}

Finding program_search(const Program *program, const Board *board) {
    Search search;
    search_begin(&search, program, board);
    Board start;
    board_copy(&start, board);
    visit(&search, &start, (Slide){0});
    memo_free(&search.memo);
    if (search.finding.best == NOTHING_READ) search.finding.best = 0;
    search.finding.stopped = search.pace.stopped;
    return search.finding;
}

void program_reach_branch(const Program *program, Board *board, Moves path, Direction direction) {
    if (program->copying == COPY_FOR_EACH_BRANCH) return;
    Search search;
    search_begin(&search, program, board);
    search.path = path;
    branch_out(&search, board, (int)direction);
    memo_free(&search.memo);
}
