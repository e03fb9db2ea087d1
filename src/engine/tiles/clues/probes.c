#include "tiles/clues/probes.h"

#include "base/require.h"
#include "tiles/clues/boards.h"
#include "tiles/clues/depth.h"
#include "tiles/clues/runs.h"
#include "tiles/clues/scale.h"
#include "tiles/code.h"

static const char LONE[] = "000 030 000";
static const char LONE_IN_CORNER[] = "000 000 003";
/* Equal tiles lie one apart, and the largest is in a corner. */
static const char FROZEN[] = "121 212 123";
static const char FROZEN_HIGH[] = "313 121 313";
static const char TOUCHING[] = "000 000 011";
static const char TOUCHING_IN_MIDDLE[] = "000 110 000";
static const char TOUCHING_LARGE[] = "000 000 0aa";
static const char APART[] = "000 101 000";
/* Only a move up lines up the two 4s. */
static const char NEEDS_UP[] = "000 001 212";

enum { LARGEST_BY_HAND = 6, MOST_BY_HAND = 8 };

/* Returns the board's run, or NULL while there is none. */
static const Run *want(Casebook *book, Board board, int image) {
    board = board_image(&board, image);
    const BoardBeyondJudge beyond = board_beyond_judge(&board);
    if (beyond.size || beyond.tile || beyond.empty) return NULL;
    Text code = {0};
    board_encode(&board, &code);
    casebook_want(book, &code);
    return image_run(book, board, 0);
}

static const Run *want_rows(Casebook *book, const char *rows, int image) {
    return want(book, board_of_rows(rows), image);
}

static const Run *want_zigzag(Casebook *book, int moves) {
    return moves >= 1 && moves <= LONGEST_ZIGZAG ? want(book, board_zigzag(moves), 0) : NULL;
}

static void want_pairs(Casebook *book) {
    for (int image = 0; image <= TRANSPOSE; image += TRANSPOSE) {
        const bool fails_apart = run_is_wrong(want_rows(book, APART, image));
        if (!fails_apart && book->by_hand) continue;
        want_rows(book, TOUCHING_IN_MIDDLE, image);
        if (!book->by_hand) want_rows(book, TOUCHING, image);
    }
}

static void want_scales(Casebook *book, const Run *lead) {
    const int size = board_of(lead)->size;
    if (lead->right >= LARGE_TILE && !run_is_right(want_rows(book, TOUCHING_LARGE, 0))) {
        want_rows(book, TOUCHING, 0);
    }
    if (!book->by_hand) want(book, board_lowered(board_of(lead)), 0);
    if (size <= SMALL_BOARD || (book->by_hand && size <= LARGEST_BY_HAND)) return;
    const Board pair = board_of_rows(TOUCHING);
    if (!run_is_right(want(book, board_enlarged(&pair, size), 0))) want(book, pair, 0);
}

static void want_too_few_moves(Casebook *book, int move_limit) {
    const int longest = full_ladder(move_limit);
    if (longest == 0 || (run_is_right(want_zigzag(book, longest)) && book->by_hand)) return;
    if (!want(book, board_ladder(longest), 0)) return;
    int moves = longest;
    while (moves > 0 && !run_is_right(want(book, board_ladder(moves), 0))) moves--;
    if (moves == move_limit) want(book, board_ladder_with_gap(moves), 0);
    if (moves == longest || moves == 0 || book->test_count > 0) return;
    want_zigzag(book, moves);
    want(book, board_ladder(moves + 1), TRANSPOSE);
}

static void want_too_many_moves(Casebook *book, int move_limit) {
    static const int EACH_WAY[] = {0, MIRROR_LEFT_RIGHT, TRANSPOSE, TRANSPOSE + MIRROR_LEFT_RIGHT};
    const int moves = move_limit + 1;
    const Run *zigzag = want_zigzag(book, moves);
    if (!zigzag) return;
    bool overshoots = !run_is_right(zigzag);
    for (int i = 0; i < (book->by_hand ? 1 : COUNT_OF(EACH_WAY)) && !overshoots; i++) {
        if (moves > LONGEST_LADDER || !run_is_wrong(want(book, board_ladder(moves), EACH_WAY[i]))) {
            continue;
        }
        /* A board that is not restored climbs ladders too, and gets through most zigzags. */
        overshoots = run_is_wrong(want(book, board_zigzag(moves), ZIGZAG_CONTROL));
    }
    if (overshoots && moves < LONGEST_ZIGZAG) want(book, board_easiest(moves + 1), 0);
}

static void want_images(Casebook *book, const Board *board) {
    static const int MIRRORS_FIRST[IMAGE_COUNT] = {0, 1, 2, 4, 6, 5, 3, 7};
    for (int i = 0; i < IMAGE_COUNT; i++) want(book, *board, MIRRORS_FIRST[i]);
}

/* One board's images can agree by chance, so those of a few more are tried: the first small boards
 * that the program got wrong, which are less alike than the last steps of a shrinking. */
static void want_more_images(Casebook *book, const Run *lead) {
    enum { MORE_BOARDS = 2 };
    int found = 0;
    for (int i = 0; i < book->began && found < MORE_BOARDS; i++) {
        const Run *run = casebook_run_of(book, book->observations->items[i].code);
        if (run == lead || !run_is_wrong(run) || board_of(run)->size > LARGEST_BY_HAND) continue;
        want_images(book, board_of(run));
        found++;
    }
}

void want_boards(Casebook *book, int move_limit, bool has_simple_fault) {
    const Board lone = board_of_rows(LONE);
    Text opening = {0};
    board_encode(&lone, &opening);
    const Run *lead = casebook_begin_probing(book, &opening, MOST_BY_HAND);
    if (!lead) return;
    const bool high = lead->got > lead->right;
    const bool all = !book->by_hand;

    if (all) want_rows(book, LONE_IN_CORNER, 0);
    if (all || high) want_rows(book, FROZEN_HIGH, 0);
    if (all || lead->got < detail_of(lead)->largest) want_rows(book, FROZEN, 0);
    if (all || !high) want_pairs(book);
    if (all || !high) want_scales(book, lead);
    if (book->test_count > 0 || has_simple_fault) return;

    if (all || !high) want_too_few_moves(book, move_limit);
    if (all || high) want_too_many_moves(book, move_limit);
    want_images(book, board_of(lead));
    if (!all) return;
    const Board needs_up = board_of_rows(NEEDS_UP);
    if (!high) want_images(book, &needs_up);
    want_more_images(book, lead);
}
