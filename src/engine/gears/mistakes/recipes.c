#include "gears/mistakes/recipes.h"

#include <string.h>

#include "gears/code.h"
#include "gears/lesson/generate.h"
#include "gears/turn.h"

enum { MOST_SMALL_COMMANDS = 3, VARIED_COMMANDS = 24, MOST_SHORT_COMMANDS = 8 };

/* A count says less than a score, so a test for it gets more gears. */
enum { SMALL_COUNTED_GEARS = 6, VARIED_COUNTED_GEARS = 9 };

static void write_random(int seed, int scoring, int counted_gears, int commands, Text *code) {
    Random random = random_seeded((uint32_t)seed);
    GearPuzzle puzzle;
    const int gears = scoring == SCORING_COUNT ? counted_gears : SCORED_GEARS;
    gear_puzzle_generate(&puzzle, (Scoring)scoring, gears, commands, &random);
    gear_puzzle_encode(&puzzle, code);
}

void gears_small_test(int index, int scoring, Text *code) {
    write_random(index, scoring, SMALL_COUNTED_GEARS, 1 + index % MOST_SMALL_COMMANDS, code);
}

/* Over many commands, even a rare difference from the rule spreads to the answer. */
void gears_varied_test(int index, int scoring, Text *code) {
    write_random(~index, scoring, VARIED_COUNTED_GEARS, VARIED_COMMANDS, code);
}

static int hard_gear_count(int index, int scoring, Random *random) {
    static const int COUNTED[GEARS_EDGE_TESTS] = {1, 2, JUDGE_MAX_GEARS, 4, 4, 5, 5, 6, 6, 7, 7};
    if (scoring == SCORING_POINTS) return SCORED_GEARS;
    return index < GEARS_EDGE_TESTS ? COUNTED[index]
                                    : random_between(random, 1, index % 8 == 0 ? 100 : 10);
}

static int hard_command_count(int index, int scoring, Random *random) {
    enum { MOST = JUDGE_MAX_SCORED_COMMANDS };
    if (index < GEARS_EDGE_TESTS) return MOST;
    /* A program may spell out all 64 cases of gear, direction and contacts, and slip in one. The
     * few scored tests must be long, for each case to come up in several of them. */
    if (scoring == SCORING_POINTS && index % 8 != 0) return random_between(random, MOST / 2, MOST);
    return random_between(random, 1, index % 4 == 0 ? MOST : MOST_SHORT_COMMANDS);
}

static int score_of(const GearPuzzle *puzzle) {
    Gear gears[SCORED_GEARS];
    memcpy(gears, puzzle->gears, sizeof gears);
    gears_run(gears, SCORED_GEARS, puzzle->commands, puzzle->command_count);
    return gears_answer(SCORING_POINTS, gears, SCORED_GEARS);
}

void gears_hard_test(int index, int scoring, Random *random, Text *code) {
    /* With 11110000 on every gear, all touching poles differ at the start. */
    static const Gear ALIKE[] = {0x00, 0xFF, 0xF0};
    enum { ALIKE_TESTS = sizeof ALIKE, ONE_WAY_TESTS = 2 * SCORED_GEARS };
    _Static_assert(ALIKE_TESTS + ONE_WAY_TESTS == GEARS_EDGE_TESTS, "recipes.h has the count");

    const int commands = hard_command_count(index, scoring, random);
    const int gears = hard_gear_count(index, scoring, random);
    GearPuzzle puzzle;
    gear_puzzle_generate(&puzzle, (Scoring)scoring, gears, commands, random);
    if (index < ALIKE_TESTS) {
        memset(puzzle.gears, ALIKE[index], (size_t)gears);
    } else if (index < GEARS_EDGE_TESTS) {
        const Command only = command_numbered(index - ALIKE_TESTS);
        for (int i = 0; i < commands; i++) puzzle.commands[i] = only;
    } else if (scoring == SCORING_POINTS) {
        /* Each score has its turn, for a program that spells them out. */
        while (score_of(&puzzle) != index % (1 << SCORED_GEARS)) {
            gear_puzzle_generate(&puzzle, SCORING_POINTS, gears, commands, random);
        }
    }
    gear_puzzle_encode(&puzzle, code);
}
