#include "tiles/mistakes/recipes.h"

#include "tiles/code.h"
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

void tiles_hard_test(int index, int move_limit, Random *random, Text *code) {
    enum { TOP = JUDGE_MAX_EXPONENT, LARGE = JUDGE_MAX_SIZE, SMALL_FROZEN = 0, LARGE_FROZEN = 9 };
    /* The small ones come first, since a person may be running them. */
    static const BoardRecipe EDGES[TILES_EDGE_TESTS] = {
        {3, 100, 1, 1},     {1, 100, 1, 1},       {2, 100, TOP, TOP}, {1, 100, TOP, TOP},
        {LARGE, 0, 1, TOP}, {LARGE, 100, 1, TOP}, {LARGE, 100, 1, 1}, {LARGE, 100, TOP, TOP},
        {LARGE, 5, 1, 3},   {LARGE, 100, 1, 1},
    };
    (void)move_limit;
    BoardRecipe recipe;
    if (index < TILES_EDGE_TESTS) {
        recipe = EDGES[index];
    } else {
        recipe.size = random_between(random, 2, index % 8 == 0 ? LARGE : 6);
        recipe.percent_full = random_between(random, 20, 110);
        recipe.lowest = random_between(random, 1, TOP - 1);
        recipe.highest = random_between(random, recipe.lowest + 1, TOP);
    }
    Board board;
    board_generate(&board, recipe, random);
    if (index == SMALL_FROZEN || index == LARGE_FROZEN) freeze(&board);
    board_encode(&board, code);
}
