#include "tiles/mistakes/mistakes.h"

#include <string.h>

#include "base/require.h"
#include "tiles/code.h"
#include "tiles/mistakes/faulty_lines.h"
#include "tiles/mistakes/faulty_searches.h"
#include "tiles/mistakes/recipes.h"
#include "tiles/mistakes/simpler.h"

enum { MOST_PATCHES = 4, DIRECTION_ORDERS = 24 };

typedef struct {
    const char *mistake;
    const char *name;
    Patch patches[MOST_PATCHES];
    bool in_every_order; /* the row stands for 24 variants, one for each order of the directions */
} VariantRow;

/* What most programs do, and right by itself. The mistakes that use it are modelled in that form.
 */
#define WITHOUT_CUTS                                                                               \
    { .follows = follows_every_move, .reads = reads_leaves_only }

/* Links number a mistake's variants in this order, so a new one goes after its mistake's last. */
static const VariantRow VARIANTS[] = {
    {"right", .name = "right"},
    {"merge-twice", "onwards", .patches = {{.line = &MERGE_AGAIN_ONWARDS}}},
    {"merge-twice", "both-ways", .patches = {{.line = &MERGE_AGAIN_BOTH_WAYS}}},
    {"merge-twice", "wallwards", .patches = {{.line = &MERGE_AGAIN_WALLWARDS}}},
    {"wrong-end", "everywhere", .patches = {{.line = &PAIR_FROM_FAR_END}}},
    {"wrong-end", "down-and-right",
     .patches = {{.line = &PAIR_FROM_FAR_END, .only_in = 1 << DOWN | 1 << RIGHT}}},
    {"merge-before-slide", "everywhere", .patches = {{.line = &MERGE_BEFORE_GATHER}}},
    {"no-slide-after-merge", "everywhere", .patches = {{.line = &LEAVE_HOLES}}},
    {"jump-over", "any", .patches = {{.line = &JUMP_OVER_ANY}}},
    {"jump-over", "one", .patches = {{.line = &JUMP_OVER_ONE}}},
    {"boxed-equality", "everywhere", .patches = {{.line = &BOXED_EQUALITY}}},
    {"no-copy", "never", .patches = {WITHOUT_CUTS, {.copying = COPY_NEVER}},
     .in_every_order = true},
    {"no-copy", "once", .patches = {WITHOUT_CUTS, {.copying = COPY_ONCE_PER_CALL}},
     .in_every_order = true},
    {"merges-only", "everywhere", .patches = {{.reads = reads_merges_only}}},
    {"leaves-only", "everywhere", .patches = {{.reads = reads_leaves_only}}},
    {"move-count", "one-too-few", .patches = {{.extra_moves = -1}}},
    {"move-count", "one-too-many", .patches = {{.extra_moves = 1}}},
    {"greedy", "most-merges",
     .patches = {WITHOUT_CUTS, {.tries = tries_most_merges, .shows_own_way = true}},
     .in_every_order = true},
    {"never-repeat", "everywhere", .patches = {{.follows = follows_no_repeat}}},
    {"merge-required", "everywhere", .patches = {{.follows = follows_a_merge}}},
};

/* The `index`-th order; the first is up, down, left, right. */
static void write_order(int index, Direction order[DIRECTION_COUNT]) {
    Direction unused[] = {UP, DOWN, LEFT, RIGHT};
    for (int left = DIRECTION_COUNT; left > 0; index /= left--) {
        const int pick = index % left;
        order[DIRECTION_COUNT - left] = unused[pick];
        memmove(&unused[pick], &unused[pick + 1], (size_t)(left - 1 - pick) * sizeof *unused);
    }
}

/* A rule's row, and its order of the directions; NULL past the last rule. */
static const VariantRow *row_of(int rule, Direction order[DIRECTION_COUNT]) {
    for (int i = 0; i < COUNT_OF(VARIANTS); i++) {
        const int rules = VARIANTS[i].in_every_order ? DIRECTION_ORDERS : 1;
        if (rule < rules) {
            write_order(rule, order);
            return &VARIANTS[i];
        }
        rule -= rules;
    }
    return NULL;
}

Program tiles_program(int rule, int move_limit) {
    Direction order[DIRECTION_COUNT];
    const VariantRow *row = row_of(rule, order);
    REQUIRE(row != NULL);
    Patch patches[MOST_PATCHES + 1];
    memcpy(patches, row->patches, sizeof row->patches);
    patches[MOST_PATCHES] = (Patch){.order = row->in_every_order ? order : NULL};
    return program_new(move_limit, patches, COUNT_OF(patches));
}

static const char *mistake_of(int rule) {
    Direction order[DIRECTION_COUNT];
    const VariantRow *row = row_of(rule, order);
    return row ? row->mistake : NULL;
}

static void write_name(int rule, Text *name) {
    Direction order[DIRECTION_COUNT];
    const VariantRow *row = row_of(rule, order);
    REQUIRE(row != NULL);
    text_add(name, row->name);
    if (!row->in_every_order) return;
    text_add_char(name, '-');
    for (int i = 0; i < DIRECTION_COUNT; i++) text_add_char(name, direction_letter(order[i]));
}

static void write_outcome(int rule, Trial trial, Text *outcome) {
    Board board;
    REQUIRE(board_decode(&board, trial.code, strlen(trial.code)) == CODE_OK);
    const Program program = tiles_program(rule, trial.setting);
    if (trial.ask == ASK_ANSWER) {
        text_add_int(outcome, tile_value(program_search(&program, &board).best));
    } else {
        program_slide(&program, &board, (Direction)direction_of_letter(trial.ask));
        board_encode(&board, outcome);
    }
}

const Subject TILES_SUBJECT = {
    .mistake = mistake_of,
    .variant_name = write_name,
    .outcome = write_outcome,
    .closer_looks = "LR",
    .chosen_tests = TILES_CHOSEN_TESTS,
    .small_test = tiles_small_test,
    .edge_tests = TILES_EDGE_TESTS,
    .hard_test = tiles_hard_test,
    .simpler = tiles_simpler,
};
