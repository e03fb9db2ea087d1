#include "tiles/mistakes/mistakes.h"

#include <string.h>

#include "base/require.h"
#include "tiles/code.h"
#include "tiles/mistakes/faulty_lines.h"
#include "tiles/mistakes/faulty_searches.h"
#include "tiles/mistakes/recipes.h"
#include "tiles/mistakes/simpler.h"

/* What is left out stays as in the right program. Links name a variant by its index, so a new
 * variant goes at the end. */
typedef struct {
    const char *id;
    int variants;
    int extra_moves[3]; /* by variant, like the next two */
    const LineRule *lines[3];
    const LineRule *up_and_left[3]; /* where those two directions differ from the others */
    Finding (*search)(const Program *, const Board *); /* its variants are the direction orders */
    bool (*follows)(const Moves *, Slide);
    int (*reads)(const Board *, Slide, int);
} Mistake;

static const Mistake MISTAKES[] = {
    {"right", .variants = 1},
    {"merge-twice", 3,
     .lines = {&MERGE_AGAIN_ONWARDS, &MERGE_AGAIN_BOTH_WAYS, &MERGE_AGAIN_WALLWARDS}},
    {"wrong-end", 2, .lines = {&PAIR_FROM_FAR_END, &PAIR_FROM_FAR_END},
     .up_and_left = {NULL, &RIGHT_LINE_RULE}},
    {"merge-before-slide", 1, .lines = {&MERGE_BEFORE_GATHER}},
    {"no-slide-after-merge", 1, .lines = {&LEAVE_HOLES}},
    {"jump-over", 2, .lines = {&JUMP_OVER_ANY, &JUMP_OVER_ONE}},
    {"boxed-equality", 1, .lines = {&BOXED_EQUALITY}},
    /* Every order with no copy at all, then every order with one copy before the loop. */
    {"no-copy", 2 * DIRECTION_ORDERS, .search = search_one_shared_board},
    {"merges-only", 1, .reads = reads_merges_only},
    {"leaves-only", 1, .reads = reads_leaves_only},
    {"move-count", 2, .extra_moves = {-1, 1}},
    {"greedy", DIRECTION_ORDERS, .search = search_greedily},
    {"never-repeat", 1, .follows = follows_no_repeat},
    {"merge-required", 1, .follows = follows_a_merge},
};

Program tiles_mistaken_program(int mistake, int variant, int move_limit) {
    const Mistake *change = &MISTAKES[mistake];
    Program program = program_new(move_limit);
    if (change->search) {
        program.search = change->search;
        program_set_order(&program, variant % DIRECTION_ORDERS);
        program.copies_once_per_call = variant >= DIRECTION_ORDERS;
        return program;
    }
    if (change->lines[variant])
        program.up_and_left = program.down_and_right = change->lines[variant];
    if (change->up_and_left[variant]) program.up_and_left = change->up_and_left[variant];
    if (change->follows) program.follows = change->follows;
    if (change->reads) program.reads = change->reads;
    if (move_limit + change->extra_moves[variant] >= 0) {
        program.move_limit += change->extra_moves[variant];
    }
    return program;
}

static MistakeName name_of(int mistake) {
    return (MistakeName){MISTAKES[mistake].id, MISTAKES[mistake].variants};
}

static void outcome_of(int mistake, int variant, Trial trial, Text *outcome) {
    Board board;
    REQUIRE(board_decode(&board, trial.code, strlen(trial.code)) == CODE_OK);
    const Program program = tiles_mistaken_program(mistake, variant, trial.setting);
    if (trial.ask == ASK_ANSWER) {
        text_add_int(outcome, tile_value(program.search(&program, &board).best));
    } else {
        program_slide(&program, &board, (Direction)direction_of_letter(trial.ask));
        board_encode(&board, outcome);
    }
}

const Subject TILES_SUBJECT = {
    .mistake_count = COUNT_OF(MISTAKES),
    .mistake = name_of,
    .outcome = outcome_of,
    .closer_looks = "LR",
    .chosen_tests = TILES_CHOSEN_TESTS,
    .test = tiles_small_test,
    .simpler = tiles_simpler,
};
