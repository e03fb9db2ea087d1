#include "gears/mistakes/difference.h"

#include <stdlib.h>
#include <string.h>

#include "gears/mistakes/compare.h"

const char *gears_difference_name(GearsDifferenceKind kind) {
    static const char *const NAMES[] = {
        [ROWS_AGREE] = "none",
        [OTHER_TEETH_ARE_COMPARED] = "teeth",
        [TURNED_GEAR_IS_COMPARED] = "turned",
        [VERDICT_IS_INVERTED] = "inverted",
        [CONTACT_IS_IGNORED] = "ignored",
        [STOP_IS_PASSED] = "passed",
        [OLD_TURN_IS_KEPT] = "stale",
        [GEAR_TURNS_THE_OTHER_WAY] = "way",
        [TURN_IS_NOT_APPLIED] = "unturned",
        [TOOTH_IS_COPIED] = "copied",
        [POINTS_DIFFER] = "points",
    };
    return NAMES[kind];
}

/* One command of the faulty program, to be tried again and again. */
typedef struct {
    const GearProgram *program;
    const GearRow *before;
    Command command;
} Probe;

static Gear only_tooth(int tooth) {
    return (Gear)(1 << (GEAR_TEETH - 1 - tooth));
}

static bool finds_different(Probe probe, int contact, int gear, Gear flipped) {
    GearRow row = *probe.before;
    row.gears[gear] ^= flipped;
    gear_program_run(probe.program, &row, probe.command);
    return row.plan.differ[contact];
}

/* The tooth of `gear` that changes the verdict on the contact when it is flipped. */
static int tooth_compared(Probe probe, int contact, int gear) {
    const bool verdict = finds_different(probe, contact, gear, 0);
    for (int tooth = 0; tooth < GEAR_TEETH; tooth++) {
        if (finds_different(probe, contact, gear, only_tooth(tooth)) != verdict) return tooth;
    }
    return NO_TOOTH;
}

/* Only then does the tooth compared depend on the way that the command turns. */
static bool compares_turned(Probe probe, int contact) {
    const int driver = contact < probe.command.gear ? contact + 1 : contact;
    const int tooth = tooth_compared(probe, contact, driver);
    probe.command.turn = (int8_t)-probe.command.turn;
    return tooth_compared(probe, contact, driver) != tooth;
}

static void explain_contact(GearsDifference *found, Probe probe) {
    const int left = found->compared[0] = tooth_compared(probe, found->contact, found->contact);
    const int right = found->compared[1] =
        tooth_compared(probe, found->contact, found->contact + 1);
    if (left == NO_TOOTH) {
        found->kind = CONTACT_IS_IGNORED;
    } else if (left == TOOTH_RIGHT && right == TOOTH_LEFT) {
        found->kind = VERDICT_IS_INVERTED;
    } else if (compares_turned(probe, found->contact)) {
        found->kind = TURNED_GEAR_IS_COMPARED;
    } else {
        found->kind = OTHER_TEETH_ARE_COMPARED;
    }
}

static int turn_with_cleared_plan(Probe probe, int gear) {
    GearRow row = *probe.before;
    memset(row.plan.turns, STILL, (size_t)row.count);
    gear_program_run(probe.program, &row, probe.command);
    return row.plan.turns[gear];
}

static void explain_turn(GearsDifference *found, Probe probe, const RowPair *after) {
    const int gear = found->gear;
    const int outwards = gear < probe.command.gear ? -1 : 1;
    const bool should_stay = after->right.plan.turns[gear] == STILL;
    if (!should_stay && after->faulty.plan.turns[gear] != STILL) {
        found->kind = GEAR_TURNS_THE_OTHER_WAY;
        return;
    }
    if (turn_with_cleared_plan(probe, gear) != after->faulty.plan.turns[gear]) {
        found->kind = OLD_TURN_IS_KEPT;
        return;
    }
    /* The first contact on the way out that is misjudged, or else at which the turn should stop. */
    found->kind = STOP_IS_PASSED;
    for (int inner = probe.command.gear; inner != gear; inner += outwards) {
        found->contact = outwards < 0 ? inner - 1 : inner;
        const bool differ = after->right.plan.differ[found->contact];
        if (differ != after->faulty.plan.differ[found->contact]) explain_contact(found, probe);
        if (found->kind != STOP_IS_PASSED || !differ) return;
    }
}

/* Turns a gear with a single S pole, to see where each tooth goes. */
static void explain_teeth(GearsDifference *found, const GearProgram *faulty, int8_t turn) {
    found->kind = TURN_IS_NOT_APPLIED;
    for (int tooth = 0; tooth < GEAR_TEETH; tooth++) {
        GearRow row = {.count = 1, .gears = {only_tooth(tooth)}};
        gear_program_run(faulty, &row, (Command){0, turn});
        const Gear places = row.gears[0];
        if ((places & (places - 1)) == 0) continue;
        found->kind = TOOTH_IS_COPIED;
        found->copied = tooth;
        found->copies = places;
    }
}

/* A wrong turn counts even where it leaves the teeth alike, since it drives the next gear. */
static int nearest_wrong_gear(const RowPair *pair, int commanded) {
    int nearest = GEARS_MAX * 2;
    for (int i = 0; i < pair->right.count; i++) {
        const bool wrong = pair->right.gears[i] != pair->faulty.gears[i];
        if (wrong && abs(i - commanded) < abs(nearest - commanded)) nearest = i;
    }
    const int outwards = nearest < commanded ? -1 : 1;
    for (int i = commanded; i != nearest; i += outwards) {
        if (pair->right.plan.turns[i] != pair->faulty.plan.turns[i]) return i;
    }
    return nearest;
}

/* Of the gears with wrong points, one that deserves some is the clearer example. */
static void explain_points(GearsDifference *found, const RowPair *pair) {
    const Scoring scoring = pair->puzzle->scoring;
    for (int i = 0; i < pair->right.count; i++) {
        const int points = gear_points(scoring, pair->right.gears[i], i);
        if (points == gear_program_points(pair->program, scoring, pair->right.gears[i], i))
            continue;
        if (found->kind == ROWS_AGREE || points > 0) found->gear = i;
        found->kind = POINTS_DIFFER;
        found->step = pair->done;
    }
}

GearsDifference gears_difference(const GearPuzzle *puzzle, const GearProgram *faulty) {
    GearsDifference found = {
        .contact = NO_CONTACT, .compared = {TOOTH_RIGHT, TOOTH_LEFT}, .copied = NO_TOOTH};
    RowPair pair;
    row_pair_begin(&pair, puzzle, faulty);
    GearRow before = pair.faulty;
    while (row_pair_advance(&pair) && pair.parting == 0) before = pair.faulty;
    if (pair.parting == 0) {
        explain_points(&found, &pair);
        return found;
    }
    const Probe probe = {faulty, &before, puzzle->commands[pair.parting - 1]};
    found.step = pair.parting;
    found.gear = nearest_wrong_gear(&pair, probe.command.gear);
    const int8_t turn = pair.faulty.plan.turns[found.gear];
    if (turn == pair.right.plan.turns[found.gear]) {
        explain_teeth(&found, faulty, turn);
    } else {
        explain_turn(&found, probe, &pair);
    }
    return found;
}

bool gears_compares_turned(const GearPuzzle *puzzle, const GearProgram *faulty, int contact) {
    GearRow row;
    gear_row_begin(&row, puzzle);
    return compares_turned((Probe){faulty, &row, puzzle->commands[0]}, contact);
}
