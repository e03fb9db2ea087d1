#include "tiles/clues/simple.h"

#include "base/require.h"
#include "tiles/clues/boards.h"
#include "tiles/clues/runs.h"
#include "tiles/clues/scale.h"

static bool is_lone(const Run *run) {
    return detail_of(run)->tile_count == 1;
}

static bool is_frozen(const Run *run) {
    Board board = *board_of(run);
    return detail_of(run)->tile_count == board_cell_count(&board) && !slide(&board, UP).changed &&
           !slide(&board, LEFT).changed;
}

static bool is_any(const Run *run) {
    (void)run;
    return true;
}

static bool is_above_sum(const Run *run) {
    return run->got > detail_of(run)->sum;
}

static bool is_no_tile(const Run *run) {
    if (run->got == INT64_MAX) return false; /* its digits are not known */
    return run->got == 1 || (run->got > 0 && (run->got & (run->got - 1)) != 0);
}

static bool is_too_high(const Run *run) {
    return run->got > run->right && !is_no_tile(run);
}

static bool is_below_start(const Run *run) {
    return run->got < detail_of(run)->largest && !is_no_tile(run);
}

typedef bool RunTest(const Run *run);

static const struct {
    const char *id;
    RunTest *fault, *occasion;
} SIGNS[] = {
    {"not-a-tile", is_no_tile, is_any},         {"lone-tile-high", is_too_high, is_lone},
    {"above-sum", is_too_high, is_above_sum},   {"frozen-high", is_too_high, is_frozen},
    {"lone-tile-low", is_below_start, is_lone}, {"frozen-low", is_below_start, is_frozen},
    {"below-start", is_below_start, is_any},
};

/* Of the signs of one fault, only the first that is seen is reported. */
static void find_signs(Casebook *book) {
    RunTest *reported = NULL;
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        EACH_RUN(run, book) {
            if (SIGNS[i].fault == reported) break;
            if (!run_is_wrong(run) || !SIGNS[i].fault(run) || !SIGNS[i].occasion(run)) continue;
            casebook_add(book, (Clue){.id = SIGNS[i].id, {run}});
            reported = SIGNS[i].fault;
        }
    }
}

/* How two small equal tiles lie, on a board that has no others. */
typedef enum { NO_PAIR, TOUCHING, APART } Spacing;
typedef struct {
    Spacing spacing;
    bool in_column;
} Pair;

static Pair pair_of(const Run *run) {
    const Board *board = board_of(run);
    const bool merges = detail_of(run)->tile_count == 2 && run->right > detail_of(run)->largest;
    if (!merges || run->right >= LARGE_TILE) return (Pair){0};
    int first = 0;
    while (board->cells[first] == 0) first++;
    int second = first + 1;
    while (board->cells[second] == 0) second++;
    const bool in_column = first / board->size != second / board->size;
    const int step = in_column ? board->size : 1;
    if ((second - first) % step != 0) return (Pair){0};
    return (Pair){second - first == step ? TOUCHING : APART, in_column};
}

/* The first run with such a pair that the program merges, or that it leaves as it is. */
static const Run *pair_run(const Casebook *book, Pair wanted, bool merged) {
    EACH_RUN(run, book) {
        const Pair pair = pair_of(run);
        if (pair.spacing != wanted.spacing || pair.in_column != wanted.in_column) continue;
        if (merged ? run_is_right(run) : run_is_wrong(run) && run->got == run->right / 2)
            return run;
    }
    return NULL;
}

static bool find_pair(Casebook *book, Pair pair) {
    const Run *unmerged = pair_run(book, pair, false);
    if (!unmerged) return false;
    const Run *merged = pair_run(book, (Pair){TOUCHING, pair.in_column}, true);
    const Run *across = image_run(book, *board_of(unmerged), TRANSPOSE);
    const char *id = merged ? "pair-somewhere" : "pair-touching";
    if (pair.spacing == APART) {
        /* The slide is to blame only if the merge works without it. */
        if (!merged) return false;
        id = "pair-apart";
    }
    casebook_add(book,
                 (Clue){id, {unmerged, merged, across}, 2, {pair.in_column, run_is_right(across)}});
    return true;
}

void find_simple_faults(Casebook *book) {
    find_signs(book);
    static const Pair PAIRS[] = {
        {TOUCHING, false}, {TOUCHING, true}, {APART, false}, {APART, true}};
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        if (find_pair(book, PAIRS[i])) return;
    }
}
