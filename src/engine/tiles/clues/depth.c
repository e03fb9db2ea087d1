#include "tiles/clues/depth.h"

#include "tiles/clues/runs.h"

const Run *zigzag_run(const Casebook *book, int moves) {
    return moves >= 1 && moves <= LONGEST_ZIGZAG ? image_run(book, board_zigzag(moves), 0) : NULL;
}

static const Run *ladder_run(const Casebook *book, int moves, int image) {
    return moves >= 1 && moves <= LONGEST_LADDER ? image_run(book, board_ladder(moves), image)
                                                 : NULL;
}

int full_ladder(int move_limit) {
    return move_limit < LONGEST_LADDER ? move_limit : LONGEST_LADDER - 1;
}

/* The longest ladder that the program climbs, if the full one is too long for it; or 0. */
static int moves_climbed(const Casebook *book, int move_limit) {
    const int longest = full_ladder(move_limit);
    if (!run_is_wrong(ladder_run(book, longest, 0))) return 0;
    for (int moves = longest - 1; moves > 0; moves--) {
        if (run_is_right(ladder_run(book, moves, 0))) return moves;
    }
    return 0;
}

static void find_too_few(Casebook *book, int move_limit) {
    const int moves = moves_climbed(book, move_limit);
    const Run *enough = zigzag_run(book, moves);
    const Run *in_row = ladder_run(book, moves + 1, 0);
    const Run *in_column = ladder_run(book, moves + 1, TRANSPOSE);
    if (!run_is_right(enough) || !run_is_wrong(in_row) || !run_is_wrong(in_column)) return;
    EACH_RUN(run, book) {
        if (!run->explained && run->got > detail_of(run)->by_depth[moves]) return;
    }
    const Run *climbed = ladder_run(book, moves, 0);
    const Run *longest = ladder_run(book, full_ladder(move_limit), 0);
    casebook_add(
        book, (Clue){"too-few-moves", {in_row, in_column, climbed, enough, longest}, 1, {moves}});
}

static void find_slow_slide(Casebook *book, int move_limit) {
    const Run *ladder = ladder_run(book, move_limit, 0);
    if (!run_is_right(ladder) || move_limit > JUDGE_MAX_EXPONENT) return;
    const Run *gap = image_run(book, board_ladder_with_gap(move_limit), 0);
    if (run_is_wrong(gap) && gap->got < gap->right) {
        casebook_add(book, (Clue){.id = "gap-costs-a-move", {gap, ladder}});
    }
}

/* Whether the answer is the one tile that a ladder or zigzag gives with moves to spare. */
static bool overshoots(const Run *run) {
    return run_is_wrong(run) && run->got == detail_of(run)->sum;
}

static void find_too_many(Casebook *book, int move_limit) {
    const int moves = move_limit + 1;
    if (moves >= LONGEST_ZIGZAG) return;
    const Run *zigzag = zigzag_run(book, moves);
    const Run *control = image_run(book, board_zigzag(moves), ZIGZAG_CONTROL);
    const Run *longer = image_run(book, board_easiest(moves + 1), 0);
    const Run *ladder = NULL;
    for (int image = 0; image < IMAGE_COUNT && !overshoots(ladder); image++) {
        ladder = ladder_run(book, moves, image);
    }
    const Run *reached = overshoots(zigzag) ? zigzag : control;
    if (overshoots(reached) && longer) {
        /* A count that is merely one too high reaches the zigzag whichever way it lies. */
        const bool is_one = reached == zigzag && run_is_right(longer);
        const char *id = is_one ? "one-move-too-many" : "too-many-moves";
        casebook_add(book, (Clue){id, {reached, longer}, 1, {move_limit}});
    } else if (run_is_right(zigzag) && run_is_right(control) && overshoots(ladder)) {
        casebook_add(book, (Clue){"chain-merge", {ladder, zigzag, control}, 1, {move_limit}});
    }
}

void find_depth_faults(Casebook *book, int move_limit) {
    find_too_few(book, move_limit);
    find_slow_slide(book, move_limit);
    find_too_many(book, move_limit);
}
