#include "gears/mistakes/mistakes.h"

#include <string.h>

#include "base/require.h"
#include "gears/code.h"
#include "gears/mistakes/compare.h"
#include "gears/mistakes/faulty_stages.h"
#include "gears/mistakes/recipes.h"
#include "gears/mistakes/simpler.h"

/* Links number a mistake's variants in this order, so a new one goes after its mistake's last. */
static const struct {
    const char *mistake;
    const char *name;
    GearProgram program;
    bool needs_points; /* where gears are only counted, it is no mistake */
} VARIANTS[] = {
    {"right", .name = "right"},
    {"turn-first", "everywhere", .program = {{{.compare = compare_after_turning}}}},
    {"turn-first", "driven", .program = {{{.compare = compare_after_turning_driven}}}},
    {"same-direction", "everywhere", .program = {{{.amend_turns = turn_all_alike}}}},
    {"swapped-direction", "everywhere", .program = {{{.amend_turns = turn_the_other_way}}}},
    {"neighbours-only", "everywhere", .program = {{{.amend_contacts = drive_neighbours_only}}}},
    {"one-side", "right", .program = {{{.amend_contacts = drive_right_only}}}},
    {"one-side", "left", .program = {{{.amend_contacts = drive_left_only}}}},
    {"past-a-stop", "by-distance", .program = {{{.decide = decide_past_a_stop_by_distance}}}},
    {"past-a-stop", "by-turns", .program = {{{.decide = decide_past_a_stop_by_turns}}}},
    {"wrong-teeth", "exchanged", .program = {{{.compare = compare_exchanged_teeth}}}},
    {"wrong-teeth", "five-for-six", .program = {{{.compare = compare_five_for_six}}}},
    {"equal-poles", "everywhere", .program = {{{.amend_contacts = drive_when_equal}}}},
    {"stale-plan", "everywhere", .program = {{{.decide = decide_over_old_plan}}}},
    {"smeared-shift", "clockwise", .program = {{{.clockwise = turn_smearing}}}},
    {"one-direction", "no-anticlockwise", .program = {{{.anticlockwise = turn_not_at_all}}}},
    {"one-direction", "no-clockwise", .program = {{{.clockwise = turn_not_at_all}}}},
    {"wrong-score", "by-number", .program = {{{.points = points_by_number}}}, .needs_points = true},
    {"wrong-score", "reversed", .program = {{{.points = points_reversed}}}, .needs_points = true},
    {"wrong-score", "for-north", .program = {{{.points = points_for_north}}}},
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

static bool applies(int rule, int scoring) {
    return scoring == SCORING_POINTS || !VARIANTS[rule].needs_points;
}

/* One rule's part of the progress through them all. */
typedef struct {
    const Watcher *whole;
    int rule;
} Share;

static bool report_share(void *context, double done) {
    const Share *share = context;
    return watcher_says_stop(share->whole, (share->rule + done) / COUNT_OF(VARIANTS));
}

static void write_outcome(int rule, Trial trial, Text *outcome) {
    GearPuzzle puzzle;
    REQUIRE(gear_puzzle_decode(&puzzle, trial.code, strlen(trial.code)) == CODE_OK);
    GearRow row;
    Share share = {trial.watcher, rule};
    const Watcher watcher = {report_share, &share};
    if (!gear_program_finish(gears_program(rule), &row, &puzzle, &watcher)) return;
    if (trial.ask == ASK_ANSWER) {
        text_add_int(outcome, gear_program_answer(gears_program(rule), puzzle.scoring, &row));
    } else {
        for (int i = 0; i < row.count; i++) gear_write(row.gears[i], outcome);
    }
}

const Subject GEARS_SUBJECT = {
    .mistake = mistake_of,
    .variant_name = write_name,
    .applies = applies,
    .outcome = write_outcome,
    .closer_looks = (const char[]){ASK_TEETH, '\0'},
    .teaches = gears_teaches,
    .chosen_tests = GEARS_CHOSEN_TESTS,
    .small_test = gears_small_test,
    .varied_test = gears_varied_test,
    .edge_tests = GEARS_EDGE_TESTS,
    .hard_test = gears_hard_test,
    .simpler = gears_simpler,
};
