/* One command, in four stages. Nothing moves until all is decided:
 *
 *     compare   which touching poles differ
 *     group     join the neighbours whose poles differ
 *     decide    the commanded gear's group turns, alternating with the distance
 *     turn      move the teeth
 */
#ifndef GEARS_TURN_H
#define GEARS_TURN_H

#include "gears/groups.h"

typedef struct {
    bool differ[GEARS_MAX]; /* contact i lies between gears i and i + 1 */
    Groups groups;
    int8_t turns[GEARS_MAX];
} Plan;

void plan_compare(Plan *plan, const Gear *gears, int count);
void plan_group(Plan *plan, int count);
void plan_decide(Plan *plan, int count, Command command);
void plan_turn(const Plan *plan, Gear *gears, int count);

/* Compare, group and decide. */
void plan_command(Plan *plan, const Gear *gears, int count, Command command);

/* The whole solution: carries out the commands, one after another. */
void gears_run(Gear *gears, int count, const Command *commands, int command_count);

#endif
