#include "gears/mistakes/faulty_stages.h"

/* Each contact is read with the gear nearer the command already turned. */
static void compare_turned(Work w, bool commanded_too) {
    GearRow early;
    gear_row_copy(&early, w.gears, w.count);
    lanes_alternate(early.plan.turns, 0, w.count - 1, w.command);
    if (!commanded_too) early.plan.turns[w.command.gear] = STILL;
    lanes_turn(early.plan.turns, early.gears, w.count);

    lanes_compare(w.plan->differ, early.gears, TOOTH_RIGHT, w.gears, TOOTH_LEFT, w.count);
    lanes_compare(early.plan.differ, w.gears, TOOTH_RIGHT, early.gears, TOOTH_LEFT, w.count);
    memcpy(w.plan->differ, early.plan.differ, (size_t)w.command.gear);
}

void compare_after_turning(Work w) {
    compare_turned(w, true);
}

void compare_after_turning_driven(Work w) {
    compare_turned(w, false);
}

void compare_exchanged_teeth(Work w) {
    lanes_compare(w.plan->differ, w.gears, TOOTH_LEFT, w.gears, TOOTH_RIGHT, w.count);
}

void compare_five_for_six(Work w) {
    lanes_compare(w.plan->differ, w.gears, TOOTH_RIGHT, w.gears, TOOTH_LEFT - 1, w.count);
}

void drive_when_equal(Work w) {
    bool *differ = w.plan->differ;
    for (int i = 0; i + 1 < w.count; i += LANES) lanes_put(differ + i, lanes_at(differ + i) ^ 1);
}

/* Stops the turn at the contacts from `first` to before `end`. */
static void ignore_contacts(Work w, int first, int end) {
    if (first < end) memset(w.plan->differ + first, false, (size_t)(end - first));
}

void drive_neighbours_only(Work w) {
    ignore_contacts(w, 0, w.command.gear - 1);
    ignore_contacts(w, w.command.gear + 1, w.count - 1);
}

void drive_right_only(Work w) {
    ignore_contacts(w, 0, w.command.gear);
}

void drive_left_only(Work w) {
    ignore_contacts(w, w.command.gear, w.count - 1);
}

/* The walk skips an equal pair instead of stopping. */
static void walk_past_a_stop(Work w, bool flips_at_still_gears) {
    w.plan->turns[w.command.gear] = w.command.turn;
    for (int side = -1; side <= 1; side += 2) {
        int turn = (int)w.command.turn;
        for (int i = w.command.gear + side; i >= 0 && i < w.count; i += side) {
            const bool differs = w.plan->differ[side < 0 ? i : i - 1];
            if (differs || flips_at_still_gears) turn = -turn;
            w.plan->turns[i] = (int8_t)(differs ? turn : STILL);
        }
    }
}

void decide_past_a_stop_by_distance(Work w) {
    walk_past_a_stop(w, true);
}

void decide_past_a_stop_by_turns(Work w) {
    walk_past_a_stop(w, false);
}

void decide_over_old_plan(Work w) {
    lanes_walk(w.plan, w.count, w.command);
}

void turn_all_alike(Work w) {
    int8_t *turns = w.plan->turns;
    const uint8_t commanded = (uint8_t)turns[w.command.gear];
    for (int i = 0; i < w.count; i += LANES) {
        lanes_put(turns + i, (Lanes)(lanes_at(turns + i) != (uint8_t)STILL) & commanded);
    }
}

void turn_the_other_way(Work w) {
    int8_t *turns = w.plan->turns;
    for (int i = 0; i < w.count; i += LANES) lanes_put(turns + i, -lanes_at(turns + i));
}

/* Clockwise leaves old tooth 7, and then seven copies of old tooth 0. */
Lanes turn_smearing(Lanes gears) {
    return (lanes_clockwise(gears) & 0x80) | (lanes_south(gears, TOOTH_TOP) & 0x7F);
}

Lanes turn_not_at_all(Lanes gears) {
    return gears;
}

int points_by_number(Scoring scoring, Gear gear, int index) {
    const int points = gear_points(scoring, gear, index);
    return scoring == SCORING_POINTS && points > 0 ? index + 1 : points;
}

int points_reversed(Scoring scoring, Gear gear, int index) {
    return gear_points(scoring, gear, SCORED_GEARS - 1 - index);
}

int points_for_north(Scoring scoring, Gear gear, int index) {
    return gear_points(scoring, (Gear)~gear, index);
}
