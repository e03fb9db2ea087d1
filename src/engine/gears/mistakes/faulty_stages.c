#include "gears/mistakes/faulty_stages.h"

#include <string.h>

#include "gears/walk.h"

/* Each contact is read with the gear nearer the command already turned. */
static void compare_turned(Work w, bool commanded_too) {
    for (int i = 0; i + 1 < w.count; i++) {
        const int driver = i < w.command.gear ? i + 1 : i;
        int turn = (driver - w.command.gear) % 2 == 0 ? w.command.turn : -w.command.turn;
        if (driver == w.command.gear && !commanded_too) turn = STILL;
        const Gear left = gear_turned(w.gears[i], driver == i ? turn : STILL);
        const Gear right = gear_turned(w.gears[i + 1], driver == i ? STILL : turn);
        w.plan->differ[i] = gear_pole(left, TOOTH_RIGHT) != gear_pole(right, TOOTH_LEFT);
    }
}

void compare_after_turning(Work w) {
    compare_turned(w, true);
}

void compare_after_turning_driven(Work w) {
    compare_turned(w, false);
}

static void compare_teeth(Work w, int own, int next) {
    for (int i = 0; i + 1 < w.count; i++) {
        w.plan->differ[i] = gear_pole(w.gears[i], own) != gear_pole(w.gears[i + 1], next);
    }
}

void compare_exchanged_teeth(Work w) {
    compare_teeth(w, TOOTH_LEFT, TOOTH_RIGHT);
}

void compare_five_for_six(Work w) {
    compare_teeth(w, TOOTH_RIGHT, TOOTH_LEFT - 1);
}

void drive_when_equal(Work w) {
    for (int i = 0; i + 1 < w.count; i++) w.plan->differ[i] = !w.plan->differ[i];
}

void drive_neighbours_only(Work w) {
    for (int i = 0; i + 1 < w.count; i++) {
        if (i != w.command.gear && i + 1 != w.command.gear) w.plan->differ[i] = false;
    }
}

void drive_right_only(Work w) {
    for (int i = 0; i < w.command.gear; i++) w.plan->differ[i] = false;
}

void drive_left_only(Work w) {
    for (int i = w.command.gear; i + 1 < w.count; i++) w.plan->differ[i] = false;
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
    int8_t old[GEARS_MAX];
    memcpy(old, w.plan->turns, (size_t)w.count);
    plan_walk(w.plan, w.count, w.command);
    for (int i = 0; i < w.count; i++) {
        if (w.plan->turns[i] == STILL) w.plan->turns[i] = old[i];
    }
}

void turn_all_alike(Work w) {
    const int8_t commanded = w.plan->turns[w.command.gear];
    for (int i = 0; i < w.count; i++) {
        if (w.plan->turns[i] != STILL) w.plan->turns[i] = commanded;
    }
}

void turn_the_other_way(Work w) {
    for (int i = 0; i < w.count; i++) w.plan->turns[i] = (int8_t)-w.plan->turns[i];
}

/* Clockwise leaves old tooth 7, and then seven copies of old tooth 0. */
Gear turn_smearing(Gear gear) {
    const int smear = gear_pole(gear, TOOTH_TOP) == POLE_S ? 0x7F : 0;
    return (Gear)((gear_turned(gear, CLOCKWISE) & 0x80) | smear);
}

Gear turn_not_at_all(Gear gear) {
    return gear;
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
