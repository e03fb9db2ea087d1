#include "tiles/clues/simple.h"

#include "base/require.h"
#include "tiles/clues/runs.h"
#include "tiles/slide.h"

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

enum { IN_ROW, IN_COLUMN, AXES };
enum { TOUCHING, APART, SPACINGS };

/* The first board of just two equal tiles, by how they lie. */
typedef struct {
    const Run *merged[SPACINGS][AXES];
    const Run *unmerged[SPACINGS][AXES];
} Pairs;

static void file_pair(Pairs *pairs, const Run *run) {
    const Board *board = board_of(run);
    int first = 0;
    while (board->cells[first] == 0) first++;
    int second = first + 1;
    while (board->cells[second] == 0) second++;
    const int axis = first / board->size == second / board->size ? IN_ROW : IN_COLUMN;
    const int step = axis == IN_ROW ? 1 : board->size;
    if ((second - first) % step != 0) return;
    const int spacing = second - first == step ? TOUCHING : APART;
    const bool unmerged = run_is_wrong(run) && run->got == detail_of(run)->largest;
    const Run **place = unmerged ? &pairs->unmerged[spacing][axis] : &pairs->merged[spacing][axis];
    if (!*place && (unmerged || run_is_right(run))) *place = run;
}

static void find_pairs(Casebook *book) {
    Pairs pairs = {0};
    EACH_RUN(run, book) {
        const BoardDetail *detail = detail_of(run);
        if (detail->tile_count == 2 && run->right > detail->largest) file_pair(&pairs, run);
    }
    for (int spacing = TOUCHING; spacing < SPACINGS; spacing++) {
        for (int axis = IN_ROW; axis < AXES; axis++) {
            const Run *unmerged = pairs.unmerged[spacing][axis];
            /* The slide is to blame only if the merge works without it. */
            const Run *touching = spacing == APART ? pairs.merged[TOUCHING][axis] : NULL;
            if (!unmerged || (spacing == APART && !touching)) continue;
            const int other = axis == IN_ROW ? IN_COLUMN : IN_ROW;
            const Run *across = pairs.unmerged[spacing][other];
            if (!across) across = pairs.merged[spacing][other];
            casebook_add(book, (Clue){spacing == APART ? "pair-apart" : "pair-touching",
                                      {unmerged, touching, across},
                                      2,
                                      {axis, run_is_right(across)}});
            return;
        }
    }
}

void find_simple_faults(Casebook *book) {
    find_signs(book);
    find_pairs(book);
}
