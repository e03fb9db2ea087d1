#include "gears/mistakes/program.h"

#include "gears/fast/planes.h"

enum { GEARS_PER_REPORT = 1000000 };

void gear_row_copy(GearRow *row, const Gear *gears, int count) {
    const size_t in_vectors = (size_t)(count + LANES - 1) / LANES * LANES;
    row->count = count;
    memset(row->gears, 0, in_vectors + 1);
    memcpy(row->gears, gears, (size_t)count);
    memset(row->plan.turns, STILL, in_vectors);
}

void gear_row_begin(GearRow *row, const GearPuzzle *puzzle) {
    gear_row_copy(row, puzzle->gears, puzzle->gear_count);
}

static void compare_rightly(Work w) {
    lanes_compare(w.plan->differ, w.gears, TOOTH_RIGHT, w.gears, TOOTH_LEFT, w.count);
}

static void decide_rightly(Work w) {
    memset(w.plan->turns, STILL, (size_t)w.count);
    lanes_walk(w.plan, w.count, w.command);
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

static void turn_one_way(Work w, int way, TurnRule *rule) {
    for (int i = 0; i < w.count; i += LANES) {
        const Lanes old = lanes_at(w.gears + i);
        lanes_put(w.gears + i, lanes_where(lanes_at(w.plan->turns + i), way, rule(old), old));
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
        turn_one_way(work, CLOCKWISE, stages.clockwise ? stages.clockwise : lanes_clockwise);
        turn_one_way(work, ANTICLOCKWISE,
                     stages.anticlockwise ? stages.anticlockwise : lanes_anticlockwise);
    } else {
        lanes_turn(row->plan.turns, row->gears, row->count);
    }
}

static bool turns_rightly(const GearProgram *program) {
    for (int i = 0; i < GEAR_PROGRAM_MOST_PATCHES; i++) {
        const GearPatch *patch = &program->patches[i];
        if (patch->compare || patch->amend_contacts || patch->decide || patch->amend_turns ||
            patch->clockwise || patch->anticlockwise) {
            return false;
        }
    }
    return true;
}

bool gear_program_finish(const GearProgram *program, GearRow *row, const GearPuzzle *puzzle,
                         const Watcher *watcher) {
    const int commands = puzzle->command_count;
    gear_row_begin(row, puzzle);
    if (turns_rightly(program)) {
        return gears_run_fast(row->gears, row->count, puzzle->commands, commands, watcher);
    }
    for (int done = 1; done <= commands; done++) {
        gear_program_run(program, row, puzzle->commands[done - 1]);
        const bool due = done % (GEARS_PER_REPORT / row->count) == 0;
        if (due && watcher_says_stop(watcher, (double)done / commands)) return false;
    }
    return true;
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
