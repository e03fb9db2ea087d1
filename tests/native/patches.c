/* Patches combine: programs that no row of the tables describes still do what their parts say. */
#include "check.h"
#include "gears/mistakes/faulty_stages.h"
#include "tiles/lesson/generate.h"
#include "tiles/mistakes/faulty_lines.h"
#include "tiles/mistakes/faulty_searches.h"

static void check_one_direction(Direction faulty) {
    const Patch patch = {.line = &MERGE_AGAIN_BOTH_WAYS, .only_in = 1 << faulty};
    const Program program = program_new(1, &patch, 1);
    for (Direction direction = UP; direction <= RIGHT; direction++) {
        Board board = {3, {1, 1, 2, 1, 0, 0, 2, 0, 0}}; /* 2 2 4 along the top and down the left */
        program_slide(&program, &board, direction);
        CHECK(board_largest(&board) == (direction == faulty ? 3 : 2));
    }
}

static int answer_of(const Board *board, int move_limit, const Patch *patches, int count) {
    const Program program = program_new(move_limit, patches, count);
    return tile_value(program_search(&program, board).best);
}

static void check_board_patches(void) {
    /* 2 2 4 8 makes 16 in three moves, or in one if a new tile merges again. */
    const Board row = {4, {1, 1, 2, 3}};
    const Patch again_and_fewer[] = {{.line = &MERGE_AGAIN_ONWARDS}, {.extra_moves = -1}};
    CHECK(answer_of(&row, 3, again_and_fewer + 1, 1) == 8);
    CHECK(answer_of(&row, 2, again_and_fewer, 2) == 16);
    CHECK(answer_of(&row, 1, again_and_fewer, 2) == 8);

    /* 128 128 over 2 2: each patch alone loses less than the two do. */
    const Board pairs = {2, {7, 7, 1, 1}};
    const Patch boxed_and_merges[] = {{.line = &BOXED_EQUALITY}, {.reads = reads_merges_only}};
    CHECK(answer_of(&pairs, 2, boxed_and_merges, 1) == 128);
    CHECK(answer_of(&pairs, 2, boxed_and_merges + 1, 1) == 256);
    CHECK(answer_of(&pairs, 2, boxed_and_merges, 2) == 4);

    /* A shared board is moved by every branch, so one level of the search makes four moves. */
    const Patch shared_and_merges[] = {{.copying = COPY_NEVER}, {.reads = reads_merges_only}};
    CHECK(answer_of(&row, 1, shared_and_merges + 1, 1) == 4);
    CHECK(answer_of(&row, 1, shared_and_merges, 2) == 8);
}

static void check_gear_patches(void) {
    /* All the touching poles differ, so rightly all four turn: -1, 1, -1, 1. */
    GearPuzzle puzzle = {.gear_count = 4, .gears = {0x20, 0x20, 0x20, 0x20}};
    const GearProgram program = {{
        {.amend_turns = turn_the_other_way},
        {.amend_contacts = drive_right_only},
        {.amend_contacts = drive_neighbours_only},
        {.amend_turns = turn_all_alike},
    }};
    GearRow row;
    gear_row_begin(&row, &puzzle);
    gear_program_run(&program, &row, (Command){1, CLOCKWISE});
    const int8_t turns[] = {STILL, ANTICLOCKWISE, ANTICLOCKWISE, STILL};
    for (int i = 0; i < puzzle.gear_count; i++) CHECK(row.gears[i] == gear_turned(0x20, turns[i]));
}

static void check_turn_rules(void) {
    GearPuzzle puzzle = {.gear_count = 2, .gears = {0x20, 0xA0}};
    const GearProgram program = {{
        {.anticlockwise = turn_smearing},
        {.compare = compare_five_for_six},
        {.anticlockwise = turn_not_at_all},
    }};
    GearRow row;
    gear_row_begin(&row, &puzzle);
    gear_program_run(&program, &row, (Command){0, CLOCKWISE});
    CHECK(row.plan.turns[1] == ANTICLOCKWISE && row.gears[0] == 0x10 && row.gears[1] == 0xA0);
}

/* The plain recursion on one shared board, to hold the search's memo to. */
static int largest_without_copy(Board *board, Board *backup, int moves_left) {
    if (moves_left == 0) return board_largest(board);
    if (backup) *backup = *board;
    int best = 0;
    for (Direction direction = UP; direction <= RIGHT; direction++) {
        slide(board, direction);
        const int found = largest_without_copy(board, backup, moves_left - 1);
        if (found > best) best = found;
        if (backup) *board = *backup;
    }
    return best;
}

static void check_memo(const Board *board, int moves) {
    for (int backs_up = 0; backs_up <= 1; backs_up++) {
        const Patch patch = {.follows = follows_every_move,
                             .copying = backs_up ? COPY_TO_ONE_BACKUP : COPY_NEVER};
        Board shared = *board;
        Board backup;
        const int plain = largest_without_copy(&shared, backs_up ? &backup : NULL, moves);
        CHECK(answer_of(board, moves, &patch, 1) == tile_value(plain));
    }
}

void test_patches(Random *random) {
    for (Direction direction = UP; direction <= RIGHT; direction++) check_one_direction(direction);
    check_board_patches();
    check_gear_patches();
    check_turn_rules();
    for (int i = 0; i < 100; i++) {
        Board board;
        board_generate(&board, (BoardRecipe){1 + i % 5, 70, 1, 3}, random);
        CHECK(answer_of(&board, i % 6, NULL, 0) == tile_value(search_largest(&board, i % 6)));
        check_memo(&board, i % 6);
    }
}
