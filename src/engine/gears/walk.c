#include "gears/walk.h"

#include <string.h>

void plan_walk(Plan *plan, int count, Command command) {
    memset(plan->turns, STILL, (size_t)count);
    plan->turns[command.gear] = command.turn;
    for (int i = command.gear - 1; i >= 0 && plan->differ[i]; i--) {
        plan->turns[i] = (int8_t)-plan->turns[i + 1];
    }
    for (int i = command.gear + 1; i < count && plan->differ[i - 1]; i++) {
        plan->turns[i] = (int8_t)-plan->turns[i - 1];
    }
}
