#include "gears/mistakes/recipes.h"

#include <string.h>

#include "gears/code.h"
#include "gears/lesson/generate.h"

enum { MOST_SMALL_COMMANDS = 3 };

void gears_small_test(int index, int scoring, Text *code) {
    Random random = random_seeded((uint32_t)index);
    GearPuzzle puzzle;
    gear_puzzle_generate(&puzzle, (Scoring)scoring, SCORED_GEARS, 1 + index % MOST_SMALL_COMMANDS,
                         &random);
    gear_puzzle_encode(&puzzle, code);
}

void gears_hard_test(int index, Random *random, Text *code) {
    /* With 11110000 on every gear, all touching poles differ at the start. */
    static const Gear ALIKE[] = {0x00, 0xFF, 0xF0};
    enum { ALIKE_TESTS = sizeof ALIKE, ONE_WAY_TESTS = 2 * SCORED_GEARS };
    _Static_assert(ALIKE_TESTS + ONE_WAY_TESTS == GEARS_EDGE_TESTS, "recipes.h has the count");

    const int most = index % 4 == 0 ? JUDGE_MAX_SCORED_COMMANDS : 8;
    const int commands =
        index < GEARS_EDGE_TESTS ? JUDGE_MAX_SCORED_COMMANDS : random_between(random, 1, most);
    GearPuzzle puzzle;
    gear_puzzle_generate(&puzzle, SCORING_POINTS, SCORED_GEARS, commands, random);
    if (index < ALIKE_TESTS) {
        memset(puzzle.gears, ALIKE[index], SCORED_GEARS);
    } else if (index < GEARS_EDGE_TESTS) {
        const int choice = index - ALIKE_TESTS;
        const Command only = {(int16_t)(choice / 2), choice % 2 ? ANTICLOCKWISE : CLOCKWISE};
        for (int i = 0; i < commands; i++) puzzle.commands[i] = only;
    }
    gear_puzzle_encode(&puzzle, code);
}
