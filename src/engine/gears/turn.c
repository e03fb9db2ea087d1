#include "gears/turn.h"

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

void gears_run(Gear *gears, int count, const Command *commands, int command_count) {
    Plan plan;
    for (int i = 0; i < command_count; i++) {
        plan_command(&plan, gears, count, commands[i]);
        plan_turn(&plan, gears, count);
    }
}
