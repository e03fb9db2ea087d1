#include "gears/turn.h"

#include <string.h>

enum { GEARS_PER_REPORT = 200000 };

void plan_compare(Plan *plan, const Gear *gears, int count) {
    for (int i = 0; i + 1 < count; i++) {
        plan->differ[i] = gear_pole(gears[i], TOOTH_RIGHT) != gear_pole(gears[i + 1], TOOTH_LEFT);
    }
}

void plan_group(Plan *plan, int count) {
    groups_reset(&plan->groups, count);
    for (int i = 0; i + 1 < count; i++) {
        if (plan->differ[i]) groups_join(&plan->groups, i, i + 1);
    }
}

void plan_decide(Plan *plan, int count, Command command) {
    const int commanded_group = groups_find(&plan->groups, command.gear);
    for (int i = 0; i < count; i++) {
        const int turn = (i - command.gear) % 2 == 0 ? command.turn : -command.turn;
        plan->turns[i] = (int8_t)(groups_find(&plan->groups, i) == commanded_group ? turn : STILL);
    }
}

void plan_turn(const Plan *plan, Gear *gears, int count) {
    for (int i = 0; i < count; i++) gears[i] = gear_turned(gears[i], plan->turns[i]);
}

void plan_command(Plan *plan, const Gear *gears, int count, Command command) {
    plan_compare(plan, gears, count);
    plan_group(plan, count);
    plan_decide(plan, count, command);
}

Contact plan_contact(const Plan *plan, int contact) {
    if (!plan->differ[contact]) return CONTACT_STOPS;
    return plan->turns[contact] == STILL ? CONTACT_UNREACHED : CONTACT_PASSES;
}

bool gears_run(const GearPuzzle *puzzle, int commands, const Watcher *watcher, Gear *gears) {
    const int count = puzzle->gear_count;
    const int commands_per_report = GEARS_PER_REPORT / count;
    memcpy(gears, puzzle->gears, (size_t)count);
    Plan plan;
    for (int done = 1; done <= commands; done++) {
        plan_command(&plan, gears, count, puzzle->commands[done - 1]);
        plan_turn(&plan, gears, count);
        if (done % commands_per_report == 0 &&
            watcher_says_stop(watcher, (double)done / commands)) {
            return false;
        }
    }
    return true;
}
