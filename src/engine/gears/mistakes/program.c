#include "gears/mistakes/program.h"

#include <string.h>

#include "gears/walk.h"

void gear_row_begin(GearRow *row, const GearPuzzle *puzzle) {
    row->count = puzzle->gear_count;
    memcpy(row->gears, puzzle->gears, (size_t)row->count);
    memset(row->plan.turns, STILL, (size_t)row->count);
}

static void compare_rightly(Work w) {
    plan_compare(w.plan, w.gears, w.count);
}

static void decide_rightly(Work w) {
    plan_walk(w.plan, w.count, w.command);
}

/* The stages and turn rules that are left once every patch has replaced its own. */
static GearPatch replacements(const GearProgram *program) {
    GearPatch left = {.compare = compare_rightly, .decide = decide_rightly, .points = gear_points};
    for (int i = 0; i < GEAR_PROGRAM_MOST_PATCHES; i++) {
        const GearPatch *patch = &program->patches[i];
        if (patch->compare) left.compare = patch->compare;
        if (patch->decide) left.decide = patch->decide;
        if (patch->clockwise) left.clockwise = patch->clockwise;
        if (patch->anticlockwise) left.anticlockwise = patch->anticlockwise;
        if (patch->points) left.points = patch->points;
    }
    return left;
}

/* Turns the gears that go one way, by a faulty rule if there is one. */
static void turn_one_way(Work w, int turn, TurnRule *faulty) {
    for (int i = 0; i < w.count; i++) {
        if (w.plan->turns[i] != turn) continue;
        w.gears[i] = faulty ? faulty(w.gears[i]) : gear_turned(w.gears[i], turn);
    }
}

void gear_program_run(const GearProgram *program, GearRow *row, Command command) {
    const GearPatch *patches = program->patches;
    const GearPatch stages = replacements(program);
    const Work work = {&row->plan, row->gears, row->count, command};

    stages.compare(work);
    for (int i = 0; i < GEAR_PROGRAM_MOST_PATCHES; i++) {
        if (patches[i].amend_contacts) patches[i].amend_contacts(work);
    }
    stages.decide(work);
    for (int i = 0; i < GEAR_PROGRAM_MOST_PATCHES; i++) {
        if (patches[i].amend_turns) patches[i].amend_turns(work);
    }
    if (stages.clockwise || stages.anticlockwise) {
        turn_one_way(work, CLOCKWISE, stages.clockwise);
        turn_one_way(work, ANTICLOCKWISE, stages.anticlockwise);
    } else {
        plan_turn(&row->plan, row->gears, row->count);
    }
}

int gear_program_points(const GearProgram *program, Scoring scoring, Gear gear, int index) {
    return replacements(program).points(scoring, gear, index);
}

int gear_program_answer(const GearProgram *program, Scoring scoring, const GearRow *row) {
    int answer = 0;
    for (int i = 0; i < row->count; i++) {
        answer += gear_program_points(program, scoring, row->gears[i], i);
    }
    return answer;
}
