#include "tiles/mistakes/variants.h"

#include <stdlib.h>
#include <string.h>

#include "base/require.h"
#include "diagnosis/subject.h"
#include "tiles/mistakes/faulty_lines.h"
#include "tiles/mistakes/faulty_searches.h"

enum { MOST_PATCHES = 4 };

/* A row of the table can stand for several variants. Each value is how many more than one. */
typedef enum { ONE_VARIANT, IN_EACH_DIRECTION = DIRECTION_COUNT - 1, IN_EVERY_ORDER = 23 } Spread;

typedef struct {
    const char *mistake;
    const char *name;
    Patch patches[MOST_PATCHES];
    Spread spread;
    bool only_depth;
} VariantRow;

/* What most programs do, and right by itself. The mistakes that use it are modelled in that form.
 */
#define WITHOUT_CUTS                                                                               \
    { .follows = follows_every_move, .reads = reads_leaves_only }

/* In the first patch of a row that is spread IN_EACH_DIRECTION, this stands for the direction. */
enum { THAT_DIRECTION = EVERY_DIRECTION };

#define LINE(rule) .patches = {{.line = &(rule)}}
#define LINE_ONE_WAY(rule)                                                                         \
    .patches = {{.line = &(rule), .only_in = THAT_DIRECTION}}, IN_EACH_DIRECTION
#define DEPTH(...) .patches = {{__VA_ARGS__}}, .only_depth = true

/* Links number a mistake's variants in this order, so a new one goes after its mistake's last. */
static const VariantRow VARIANTS[] = {
    {"right", .name = "right"},
    {"merge-twice", "onwards", LINE(MERGE_AGAIN_ONWARDS)},
    {"merge-twice", "both-ways", LINE(MERGE_AGAIN_BOTH_WAYS)},
    {"merge-twice", "wallwards", LINE(MERGE_AGAIN_WALLWARDS)},
    {"merge-twice", "onwards", LINE_ONE_WAY(MERGE_AGAIN_ONWARDS)},
    {"merge-twice", "both-ways", LINE_ONE_WAY(MERGE_AGAIN_BOTH_WAYS)},
    {"merge-twice", "wallwards", LINE_ONE_WAY(MERGE_AGAIN_WALLWARDS)},
    {"wrong-end", "everywhere", LINE(PAIR_FROM_FAR_END)},
    {"wrong-end", "down-and-right",
     .patches = {{.line = &PAIR_FROM_FAR_END, .only_in = 1 << DOWN | 1 << RIGHT}}},
    {"wrong-end", "only", LINE_ONE_WAY(PAIR_FROM_FAR_END)},
    {"merge-before-slide", "everywhere", LINE(MERGE_BEFORE_GATHER)},
    {"merge-before-slide", "only", LINE_ONE_WAY(MERGE_BEFORE_GATHER)},
    {"no-slide-after-merge", "everywhere", LINE(LEAVE_HOLES)},
    {"no-slide-after-merge", "only", LINE_ONE_WAY(LEAVE_HOLES)},
    {"jump-over", "any", LINE(JUMP_OVER_ANY)},
    {"jump-over", "one", LINE(JUMP_OVER_ONE)},
    {"jump-over", "any", LINE_ONE_WAY(JUMP_OVER_ANY)},
    {"jump-over", "one", LINE_ONE_WAY(JUMP_OVER_ONE)},
    {"boxed-equality", "everywhere", LINE(BOXED_EQUALITY)},
    {"boxed-equality", "only", LINE_ONE_WAY(BOXED_EQUALITY)},
    {"no-copy", "never", .patches = {WITHOUT_CUTS, {.copying = COPY_NEVER}}, IN_EVERY_ORDER},
    {"no-copy", "once", .patches = {WITHOUT_CUTS, {.copying = COPY_ONCE_PER_CALL}}, IN_EVERY_ORDER},
    {"merges-only", "everywhere", .patches = {{.reads = reads_merges_only}}},
    {"leaves-only", "everywhere", .patches = {{.reads = reads_leaves_only}}},
    {"move-count", "one-too-few", DEPTH(.extra_moves = -1)},
    {"move-count", "one-too-many", DEPTH(.extra_moves = 1)},
    {"move-count", "exactly-1", DEPTH(.moves = 1)},
    {"move-count", "exactly-2", DEPTH(.moves = 2)},
    {"move-count", "exactly-3", DEPTH(.moves = 3)},
    {"move-count", "exactly-4", DEPTH(.moves = 4)},
    {"move-count", "exactly-5", DEPTH(.moves = 5)},
    {"move-count", "exactly-6", DEPTH(.moves = 6)},
    {"move-count", "exactly-7", DEPTH(.moves = 7)},
    {"move-count", "exactly-8", DEPTH(.moves = 8)},
    {"move-count", "exactly-9", DEPTH(.moves = 9)},
    {"move-count", "exactly-10", DEPTH(.moves = 10)},
    {"greedy", "most-merges",
     .patches = {WITHOUT_CUTS, {.tries = tries_most_merges, .shows_own_way = true}},
     IN_EVERY_ORDER},
    {"never-repeat", "everywhere", .patches = {{.follows = follows_no_repeat}}},
    {"merge-required", "everywhere", .patches = {{.follows = follows_a_merge}}},
    {"no-slide", "everywhere", LINE(MERGE_IN_PLACE)},
    {"no-slide", "only", LINE_ONE_WAY(MERGE_IN_PLACE)},
    {"one-merge-per-line", "everywhere", LINE(ONE_MERGE_PER_LINE)},
    {"one-merge-per-line", "only", LINE_ONE_WAY(ONE_MERGE_PER_LINE)},
    {"fixed-pairs", "everywhere", LINE(FIXED_PAIRS)},
    {"fixed-pairs", "only", LINE_ONE_WAY(FIXED_PAIRS)},
    {"stale-cells", "everywhere", LINE(STALE_CELLS)},
    {"stale-cells", "only", LINE_ONE_WAY(STALE_CELLS)},
    {"shared-backup", "saved-on-entry", .patches = {WITHOUT_CUTS, {.copying = COPY_TO_ONE_BACKUP}},
     IN_EVERY_ORDER},
    {"last-leaf", "ends-with",
     .patches = {{.ends_with = THAT_DIRECTION, .shows_own_way = true}, WITHOUT_CUTS},
     IN_EACH_DIRECTION},
    {"missing-direction", "without", .patches = {{.never_tried = THAT_DIRECTION}},
     IN_EACH_DIRECTION},

    {LOOKALIKE, LINE(NEVER_MERGE)},
    {LOOKALIKE, LINE_ONE_WAY(NEVER_MERGE)},
    {LOOKALIKE, LINE(LAST_PAIR_STAYS)},
    {LOOKALIKE, LINE_ONE_WAY(LAST_PAIR_STAYS)},
    {LOOKALIKE, LINE(LAST_CELL_STAYS)},
    {LOOKALIKE, LINE_ONE_WAY(LAST_CELL_STAYS)},
    {LOOKALIKE, LINE(LAST_CELLS_NEVER_MERGE)},
    {LOOKALIKE, LINE(PARTNER_STAYS)},
    {LOOKALIKE, LINE_ONE_WAY(PARTNER_STAYS)},
    {LOOKALIKE, .patches = {{.follows = follows_other_axis}}},
    {LOOKALIKE, .patches = {{.follows = follows_no_reversal}}},
    {LOOKALIKE, .patches = {{.follows = follows_rising}}},
    {LOOKALIKE, .patches = {{.never_tried = 1 << UP | 1 << DOWN}}},
    {LOOKALIKE, .patches = {{.never_tried = 1 << LEFT | 1 << RIGHT}}},
    {LOOKALIKE, .patches = {{.never_tried = 1 << UP | 1 << LEFT}}},
    {LOOKALIKE, .patches = {{.never_tried = 1 << UP | 1 << RIGHT}}},
    {LOOKALIKE, .patches = {{.never_tried = 1 << DOWN | 1 << LEFT}}},
    {LOOKALIKE, .patches = {{.never_tried = 1 << DOWN | 1 << RIGHT}}},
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

typedef struct {
    const VariantRow *row; /* NULL past the last rule */
    int index;             /* among the variants that the row stands for */
} Variant;

static Variant variant_of(int rule) {
    for (int i = 0; i < COUNT_OF(VARIANTS); i++) {
        if (rule <= (int)VARIANTS[i].spread) return (Variant){&VARIANTS[i], rule};
        rule -= (int)VARIANTS[i].spread + 1;
    }
    return (Variant){0};
}

Program tiles_program(int rule, int move_limit) {
    const Variant variant = variant_of(rule);
    REQUIRE(variant.row != NULL);
    Patch patches[MOST_PATCHES];
    memcpy(patches, variant.row->patches, sizeof patches);
    Direction order[DIRECTION_COUNT];
    write_order(variant.index, order);
    if (variant.row->spread == IN_EVERY_ORDER) patches->order = order;
    if (variant.row->spread == IN_EACH_DIRECTION) {
        patches->only_in &= 1 << variant.index;
        patches->never_tried &= 1 << variant.index;
        patches->ends_with &= 1 << variant.index;
    }
    return program_new(move_limit, patches, COUNT_OF(patches));
}

const char *tiles_mistake(int rule) {
    const VariantRow *row = variant_of(rule).row;
    return row ? row->mistake : NULL;
}

void tiles_variant_name(int rule, Text *name) {
    const Variant variant = variant_of(rule);
    REQUIRE(variant.row != NULL);
    text_add(name, variant.row->name);
    if (variant.row->spread == ONE_VARIANT) return;
    text_add_char(name, '-');
    Direction order[DIRECTION_COUNT];
    write_order(variant.index, order);
    /* The first four orders begin with each direction in turn. */
    const int letters = variant.row->spread == IN_EVERY_ORDER ? DIRECTION_COUNT : 1;
    for (int i = 0; i < letters; i++) text_add_char(name, direction_letter(order[i]));
}

bool tiles_only_depth_differs(int rule) {
    return variant_of(rule).row->only_depth;
}

/* A fixed count within one move of the limit is the right rule, or one of the two beside it. */
bool tiles_rule_applies(int rule, int move_limit) {
    const int moves = variant_of(rule).row->patches->moves;
    return move_limit <= MODELLED_MOVES && (moves == 0 || abs(moves - move_limit) > 1);
}
