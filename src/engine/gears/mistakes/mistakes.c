#include "gears/mistakes/mistakes.h"

#include <string.h>

#include "base/require.h"
#include "gears/code.h"
#include "gears/mistakes/recipes.h"
#include "gears/mistakes/simpler.h"
#include "gears/walk.h"

enum { COMMANDS_PER_REPORT = 32 };

/* One command under way. */
typedef struct {
    Plan *plan;
    Gear *gears;
    int count;
    Command command;
    int variant;
} Work;

static void compare_rightly(Work w) {
    plan_compare(w.plan, w.gears, w.count);
}

static void decide_rightly(Work w) {
    plan_walk(w.plan, w.count, w.command);
}

static void turn_rightly(Work w) {
    plan_turn(w.plan, w.gears, w.count);
}

static void compare_wrong_teeth(Work w) {
    const int own = w.variant == 0 ? TOOTH_LEFT : TOOTH_RIGHT;
    const int next = w.variant == 0 ? TOOTH_RIGHT : TOOTH_LEFT - 1;
    for (int i = 0; i + 1 < w.count; i++) {
        w.plan->differ[i] = gear_pole(w.gears[i], own) != gear_pole(w.gears[i + 1], next);
    }
}

static void compare_for_equal(Work w) {
    compare_rightly(w);
    for (int i = 0; i + 1 < w.count; i++) w.plan->differ[i] = !w.plan->differ[i];
}

/* Each contact is read with the gear nearer the command already turned. */
static void compare_after_turning(Work w) {
    for (int i = 0; i + 1 < w.count; i++) {
        const int driver = i < w.command.gear ? i + 1 : i;
        const int turn = (driver - w.command.gear) % 2 == 0 ? w.command.turn : -w.command.turn;
        const Gear left = gear_turned(w.gears[i], driver == i ? turn : STILL);
        const Gear right = gear_turned(w.gears[i + 1], driver == i ? STILL : turn);
        w.plan->differ[i] = gear_pole(left, TOOTH_RIGHT) != gear_pole(right, TOOTH_LEFT);
    }
}

static void compare_neighbours_only(Work w) {
    compare_rightly(w);
    for (int i = 0; i + 1 < w.count; i++) {
        if (i != w.command.gear && i + 1 != w.command.gear) w.plan->differ[i] = false;
    }
}

static void compare_one_side(Work w) {
    compare_rightly(w);
    for (int i = 0; i + 1 < w.count; i++) {
        if ((i < w.command.gear) == (w.variant == 0)) w.plan->differ[i] = false;
    }
}

static void decide_same_direction(Work w) {
    decide_rightly(w);
    for (int i = 0; i < w.count; i++) {
        if (w.plan->turns[i] != STILL) w.plan->turns[i] = w.command.turn;
    }
}

static void decide_swapped(Work w) {
    w.command.turn = (int8_t)-w.command.turn;
    decide_rightly(w);
}

/* The walk skips an equal pair instead of stopping. Variant 0 flips the turn at every gear, and
 * variant 1 only at those that turn. */
static void decide_past_a_stop(Work w) {
    decide_rightly(w);
    for (int side = -1; side <= 1; side += 2) {
        int turn = (int)w.command.turn;
        for (int i = w.command.gear + side; i >= 0 && i < w.count; i += side) {
            const bool differs = w.plan->differ[side < 0 ? i : i - 1];
            if (differs || w.variant == 0) turn = -turn;
            w.plan->turns[i] = (int8_t)(differs ? turn : STILL);
        }
    }
}

static void decide_over_old_plan(Work w) {
    int8_t old[GEARS_MAX];
    memcpy(old, w.plan->turns, (size_t)w.count);
    decide_rightly(w);
    for (int i = 0; i < w.count; i++) {
        if (w.plan->turns[i] == STILL) w.plan->turns[i] = old[i];
    }
}

/* Clockwise leaves old tooth 7, and then seven copies of old tooth 0. */
static void turn_smearing(Work w) {
    for (int i = 0; i < w.count; i++) {
        const Gear turned = gear_turned(w.gears[i], w.plan->turns[i]);
        const int smear = gear_pole(w.gears[i], TOOTH_TOP) == POLE_S ? 0x7F : 0;
        w.gears[i] = w.plan->turns[i] == CLOCKWISE ? (Gear)((turned & 0x80) | smear) : turned;
    }
}

/* A stage that is left out stays right. Links name a variant by its index. */
static const struct {
    const char *id;
    int variants;
    void (*compare)(Work);
    void (*decide)(Work);
    void (*turn)(Work);
} MISTAKES[] = {
    {"right", .variants = 1},
    {"turn-first", 1, .compare = compare_after_turning},
    {"same-direction", 1, .decide = decide_same_direction},
    {"swapped-direction", 1, .decide = decide_swapped},
    {"neighbours-only", 1, .compare = compare_neighbours_only},
    {"one-side", 2, .compare = compare_one_side},
    {"past-a-stop", 2, .decide = decide_past_a_stop},
    {"wrong-teeth", 2, .compare = compare_wrong_teeth},
    {"equal-poles", 1, .compare = compare_for_equal},
    {"stale-plan", 1, .decide = decide_over_old_plan},
    {"smeared-shift", 1, .turn = turn_smearing},
};

/* NOLINTNEXTLINE(readability-non-const-parameter): the stages write the gears through Work. */
void gears_mistaken_command(int mistake, int variant, Plan *plan, Gear *gears, int count,
                            Command command) {
    const Work work = {plan, gears, count, command, variant};
    (MISTAKES[mistake].compare ? MISTAKES[mistake].compare : compare_rightly)(work);
    (MISTAKES[mistake].decide ? MISTAKES[mistake].decide : decide_rightly)(work);
    (MISTAKES[mistake].turn ? MISTAKES[mistake].turn : turn_rightly)(work);
}

static MistakeName name_of(int mistake) {
    return (MistakeName){MISTAKES[mistake].id, MISTAKES[mistake].variants};
}

static void outcome_of(int mistake, int variant, Trial trial, Text *outcome) {
    GearPuzzle puzzle;
    REQUIRE(gear_puzzle_decode(&puzzle, trial.code, strlen(trial.code)) == CODE_OK);
    const int count = puzzle.gear_count;
    Plan plan;
    memset(plan.turns, STILL, (size_t)count);
    for (int done = 1; done <= puzzle.command_count; done++) {
        gears_mistaken_command(mistake, variant, &plan, puzzle.gears, count,
                               puzzle.commands[done - 1]);
        const double share = (double)mistake / COUNT_OF(MISTAKES);
        if (done % COMMANDS_PER_REPORT == 0 && watcher_says_stop(trial.watcher, share)) return;
    }
    if (trial.ask == ASK_ANSWER) {
        text_add_int(outcome, gears_answer(puzzle.scoring, puzzle.gears, count));
    } else {
        for (int i = 0; i < count; i++) gear_write(puzzle.gears[i], outcome);
    }
}

const Subject GEARS_SUBJECT = {
    .mistake_count = COUNT_OF(MISTAKES),
    .mistake = name_of,
    .outcome = outcome_of,
    .closer_looks = (const char[]){ASK_TEETH, '\0'},
    .chosen_tests = GEARS_CHOSEN_TESTS,
    .test = gears_small_test,
    .simpler = gears_simpler,
};
