/* The gears' fast paths against the taught rule. */
#include <string.h>

#include "check.h"
#include "gears/fast/planes.h"
#include "gears/lesson/generate.h"
#include "gears/mistakes/program.h"

/* Random teeth stop a turn within a few gears. These drive each other however far they turn. */
static Gear meshing_with(Gear left) {
    int gear = 0;
    for (int tooth = 0; tooth < GEAR_TEETH; tooth++) {
        gear = gear << 1 | !gear_pole(left, (GEAR_TEETH - tooth) % GEAR_TEETH);
    }
    return (Gear)gear;
}

/* On average one in `odds` of every `every`th gear has a tooth that stops the turn now and then. */
typedef struct {
    int every, odds;
} Flaws;

static void check_row(int count, int commands, Flaws flaws, Random *random) {
    GearPuzzle puzzle;
    gear_puzzle_generate(&puzzle, SCORING_COUNT, count, commands, random);
    for (int i = 1; i < count; i++) {
        const bool flawed = i % flaws.every == 0 && random_between(random, 1, flaws.odds) == 1;
        const int flaw = flawed << random_between(random, 0, GEAR_TEETH - 1);
        puzzle.gears[i] = (Gear)(meshing_with(puzzle.gears[i - 1]) ^ flaw);
    }
    Gear in_planes[GEARS_MAX];
    memcpy(in_planes, puzzle.gears, (size_t)count);
    CHECK(gears_run_fast(in_planes, count, puzzle.commands, commands, NULL));

    GearRow in_lanes;
    gear_row_begin(&in_lanes, &puzzle);
    for (int done = 0; done < commands; done++) {
        Plan plan;
        plan_command(&plan, puzzle.gears, count, puzzle.commands[done]);
        plan_turn(&plan, puzzle.gears, count);
        gear_program_run(&(GearProgram){0}, &in_lanes, puzzle.commands[done]);
        CHECK(memcmp(in_lanes.plan.differ, plan.differ, (size_t)count - 1) == 0);
        CHECK(memcmp(in_lanes.plan.turns, plan.turns, (size_t)count) == 0);
    }
    CHECK(memcmp(in_lanes.gears, puzzle.gears, (size_t)count) == 0);
    CHECK(memcmp(in_planes, puzzle.gears, (size_t)count) == 0);
}

void test_fast_gears(Random *random) {
    /* Every way for a row to end in a vector, and in its first three blocks. */
    for (int count = 1; count <= 200; count++) {
        check_row(count, 24, (Flaws){1, 1 << count % 9}, random);
    }
    /* Groups of several blocks, which join and part: anywhere, and just between two blocks. */
    for (int i = 0; i < 24; i++) {
        const Flaws flaws = i % 2 ? (Flaws){1, 16 << i % 5} : (Flaws){64, 2};
        check_row(64 * (3 + i % 7) + i % 3 - 1, 150, flaws, random);
    }
    check_row(GEARS_MAX, 20, (Flaws){1, 200}, random);
    check_row(GEARS_MAX, 10, (Flaws){GEARS_MAX, 1}, random);
}
