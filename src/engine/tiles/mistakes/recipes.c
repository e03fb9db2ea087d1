#include "tiles/mistakes/recipes.h"

#include <limits.h>

#include "tiles/code.h"
#include "tiles/fast/solver.h"
#include "tiles/lesson/generate.h"
#include "tiles/mistakes/chosen.h"

void tiles_small_test(int index, int move_limit, Text *code) {
    Board board;
    if (index < CHOSEN_TESTS) {
        chosen_board(&board, index, move_limit);
    } else {
        Random random = random_seeded((uint32_t)index);
        const int size = random_between(&random, 2, 4);
        const int percent_full = random_between(&random, 50, 100);
        const int lowest = index % 8 == 0 ? JUDGE_MAX_EXPONENT / 2 : 1;
        const int highest = lowest + random_between(&random, 1, 5);
        board_generate(&board, (BoardRecipe){size, percent_full, lowest, highest}, &random);
    }
    board_encode(&board, code);
}

void tiles_varied_test(int index, int move_limit, Text *code) {
    Random random = random_seeded(~(uint32_t)index);
    const int size = random_between(&random, 3, move_limit > JUDGE_MOVES + 1 ? 4 : 5);
    const int lowest = index % 4 == 0 ? JUDGE_MAX_EXPONENT / 2 : 1;
    const int highest = lowest + random_between(&random, 2, 4);
    const int percent_full = random_between(&random, 60, 110);
    Board board;
    board_generate(&board, (BoardRecipe){size, percent_full, lowest, highest}, &random);
    board_encode(&board, code);
}

static void freeze(Board *board) {
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        board->cells[cell] = (uint8_t)(1 + (cell / board->size + cell % board->size) % 2);
    }
}

static void shuffle(Board *board, Random *random) {
    for (int cell = board_cell_count(board) - 1; cell > 0; cell--) {
        const int other = random_between(random, 0, cell);
        const uint8_t tile = board->cells[cell];
        board->cells[cell] = board->cells[other];
        board->cells[other] = tile;
    }
}

/* On most boards a faulty program finds the answer by another way. Among some arrangements of the
 * same tiles, the one with the highest answer has few ways to it, and shows a merge that is missed.
 * The one with the lowest shows a merge too many. Of equals, the longest way is taken. */
static void arrange_for_extreme(Board *board, bool highest, Random *random) {
    enum { ARRANGEMENTS = 16 };
    Board tried = *board;
    int most = INT_MIN;
    for (int i = 0; i < ARRANGEMENTS; i++) {
        Solution solution;
        shuffle(&tried, random);
        solver_solve((SolverJob){&tried, JUDGE_MOVES, SOLVER_TABLE_BYTES, NULL}, &solution);
        const int answer = highest ? solution.best : -solution.best;
        const int merit = answer * (JUDGE_MOVES + 1) + solution.moves.count;
        if (merit > most) {
            most = merit;
            *board = tried;
        }
    }
}

static void make_random_board(Board *board, int index, Random *random) {
    /* The chosen boards are all 4×4. The count is odd, so each size gets both extremes. */
    static const uint8_t SIZES[] = {3, 5, 6, 3, 5, 2, 6, 3, 7, 4, 8};
    const int size = SIZES[index % (int)sizeof SIZES];
    const int kinds = random_between(random, 2, size + 1);
    const int lowest = random_between(random, 1, JUDGE_MAX_EXPONENT - kinds + 1);
    const int percent_full = random_between(random, 60, 110);
    board_generate(board, (BoardRecipe){size, percent_full, lowest, lowest + kinds - 1}, random);
    arrange_for_extreme(board, index % 2 == 0, random);
}

typedef struct {
    BoardRecipe recipe;
    bool frozen;
    uint32_t seed;    /* if not 0, the board is the same in every check */
    const char *rows; /* instead of a recipe */
} Edge;

static void make_edge_board(Board *board, int index, Random *random) {
    enum { TOP = JUDGE_MAX_EXPONENT, LARGE = JUDGE_MAX_SIZE };
    /* Few large boards have an answer that needs their last row and column, or any one merge. The
     * two seeds give boards that do, as the programs of tests/programs/sized.js show. */
    static const Edge EDGES[TILES_EDGE_TESTS] = {
        {{3, 100, 1, 1}, .frozen = true},
        {.recipe = {1, 100, 1, 1}},
        {.recipe = {2, 100, TOP, TOP}},
        {.recipe = {1, 100, TOP, TOP}},
        /* Each shows a slide that falls short, whichever one direction has it. */
        {.rows = "6004 3041 0300 3006"},           /* from wall to wall */
        {.rows = "55131 31216 22133 21200 45524"}, /* of the last tile, after a merge */
        {.rows = "45016 12211 13435 25532 21335"}, /* after two merges in a line */
        {.recipe = {LARGE, 0, 1, TOP}}, /* one tile, so a copy that is left behind shows */
        {{LARGE, 12, 1, 4}, .seed = 269},
        {{LARGE, 90, 1, 6}, .seed = 1315},
        {.recipe = {LARGE, 100, 1, TOP}},     /* the most work */
        {{LARGE, 100, 1, 1}, .frozen = true}, /* each row ends as the next begins */
        {.recipe = {LARGE, 100, TOP, TOP}},   /* the longest lines, and the largest answer */
    };
    const Edge *edge = &EDGES[index];
    if (edge->rows) {
        *board = board_of_rows(edge->rows);
        return;
    }
    Random fixed = random_seeded(edge->seed);
    board_generate(board, edge->recipe, edge->seed ? &fixed : random);
    if (edge->frozen) freeze(board);
}

void tiles_hard_test(int index, int move_limit, Random *random, Text *code) {
    (void)move_limit;
    Board board;
    if (index < TILES_EDGE_TESTS) {
        make_edge_board(&board, index, random);
    } else {
        make_random_board(&board, index - TILES_EDGE_TESTS, random);
    }
    board_encode(&board, code);
}
