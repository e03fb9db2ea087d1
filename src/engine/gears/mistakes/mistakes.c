#include "gears/mistakes/mistakes.h"

#include <string.h>

#include "base/require.h"
#include "gears/code.h"
#include "gears/mistakes/faulty_stages.h"
#include "gears/mistakes/recipes.h"
#include "gears/mistakes/simpler.h"

enum { COMMANDS_PER_REPORT = 32 };

/* Links number a mistake's variants in this order, so a new one goes after its mistake's last. */
static const struct {
    const char *mistake;
    const char *name;
    GearProgram program;
} VARIANTS[] = {
    {"right", .name = "right"},
    {"turn-first", "everywhere", {{{.compare = compare_after_turning}}}},
    {"same-direction", "everywhere", {{{.amend_turns = turn_all_alike}}}},
    {"swapped-direction", "everywhere", {{{.amend_turns = turn_the_other_way}}}},
    {"neighbours-only", "everywhere", {{{.amend_contacts = drive_neighbours_only}}}},
    {"one-side", "right", {{{.amend_contacts = drive_right_only}}}},
    {"one-side", "left", {{{.amend_contacts = drive_left_only}}}},
    {"past-a-stop", "by-distance", {{{.decide = decide_past_a_stop_by_distance}}}},
    {"past-a-stop", "by-turns", {{{.decide = decide_past_a_stop_by_turns}}}},
    {"wrong-teeth", "exchanged", {{{.compare = compare_exchanged_teeth}}}},
    {"wrong-teeth", "five-for-six", {{{.compare = compare_five_for_six}}}},
    {"equal-poles", "everywhere", {{{.amend_contacts = drive_when_equal}}}},
    {"stale-plan", "everywhere", {{{.decide = decide_over_old_plan}}}},
    {"smeared-shift", "clockwise", {{{.clockwise = turn_smearing}}}},
};

const GearProgram *gears_program(int rule) {
    return &VARIANTS[rule].program;
}

static const char *mistake_of(int rule) {
    return rule < COUNT_OF(VARIANTS) ? VARIANTS[rule].mistake : NULL;
}

static void write_name(int rule, Text *name) {
    text_add(name, VARIANTS[rule].name);
}

static void write_outcome(int rule, Trial trial, Text *outcome) {
    GearPuzzle puzzle;
    REQUIRE(gear_puzzle_decode(&puzzle, trial.code, strlen(trial.code)) == CODE_OK);
    GearRow row;
    gear_row_begin(&row, &puzzle);
    for (int done = 1; done <= puzzle.command_count; done++) {
        gear_program_run(gears_program(rule), &row, puzzle.commands[done - 1]);
        const double share = (double)rule / COUNT_OF(VARIANTS);
        if (done % COMMANDS_PER_REPORT == 0 && watcher_says_stop(trial.watcher, share)) return;
    }
    if (trial.ask == ASK_ANSWER) {
        text_add_int(outcome, gears_answer(puzzle.scoring, row.gears, row.count));
    } else {
        for (int i = 0; i < row.count; i++) gear_write(row.gears[i], outcome);
    }
}

const Subject GEARS_SUBJECT = {
    .mistake = mistake_of,
    .variant_name = write_name,
    .outcome = write_outcome,
    .closer_looks = (const char[]){ASK_TEETH, '\0'},
    .chosen_tests = GEARS_CHOSEN_TESTS,
    .small_test = gears_small_test,
    .edge_tests = GEARS_EDGE_TESTS,
    .hard_test = gears_hard_test,
    .simpler = gears_simpler,
};
