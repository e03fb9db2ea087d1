#include "gears/lesson/trace.h"

#include <string.h>

#include "gears/walk.h"

const char *const GEARS_PHASE_NAMES[GEARS_PHASES] = {
    "read", "compare", "group", "decide", "seed", "left", "right", "turn", "score",
};

static Command command_of(const GearLesson *lesson) {
    return lesson->command > 0 ? lesson->puzzle->commands[lesson->command - 1]
                               : (Command){0, STILL};
}

static void plan_by_method(const GearLesson *lesson, Plan *plan) {
    const int count = lesson->puzzle->gear_count;
    if (lesson->method == BY_UNION_FIND) {
        plan_command(plan, lesson->gears, count, command_of(lesson));
    } else {
        plan_compare(plan, lesson->gears, count);
        plan_walk(plan, count, command_of(lesson));
    }
}

typedef struct {
    Position *steps;
    int count;
    int command;
} StepList;

static void add(StepList *list, int phase, int at) {
    list->steps[list->count++] = (Position){list->command, phase, at};
}

static void add_each(StepList *list, int phase, int last) {
    for (int at = 1; at <= last; at++) add(list, phase, at);
}

/* A walk looks at each gear that turns, and at the first one on each side that does not. */
static void add_walk(StepList *list, const GearLesson *lesson) {
    Plan plan;
    plan_by_method(lesson, &plan);
    const int start = command_of(lesson).gear;
    add(list, GEARS_SEED, POSITION_NO_NUMBER);
    for (int i = start - 1; i >= 0 && plan.turns[i + 1] != STILL; i--) add(list, GEARS_LEFT, i + 1);
    for (int i = start + 1; i < lesson->puzzle->gear_count && plan.turns[i - 1] != STILL; i++) {
        add(list, GEARS_RIGHT, i + 1);
    }
}

int gears_trace_steps(const GearLesson *lesson, Position steps[GEARS_MAX_STEPS]) {
    const int count = lesson->puzzle->gear_count;
    StepList list = {steps, 0, lesson->command};
    if (lesson->command > 0) {
        add(&list, GEARS_READ, POSITION_NO_NUMBER);
        add_each(&list, GEARS_COMPARE, count - 1);
        if (lesson->method == BY_UNION_FIND) {
            add_each(&list, GEARS_GROUP, count - 1);
            add_each(&list, GEARS_DECIDE, count);
        } else {
            add_walk(&list, lesson);
        }
        add(&list, GEARS_TURN, POSITION_NO_NUMBER);
    }
    if (lesson->command == lesson->puzzle->command_count) {
        add(&list, GEARS_SCORE, POSITION_NO_NUMBER);
    }
    return list.count;
}

bool gears_trace_step_before(const GearLesson *lesson, Position *position) {
    *position = (Position){lesson->command - 1, GEARS_TURN, POSITION_NO_NUMBER};
    return lesson->command > 1;
}

bool gears_trace_step_after(const GearLesson *lesson, Position *position) {
    *position = (Position){lesson->command + 1, GEARS_READ, POSITION_NO_NUMBER};
    return lesson->command < lesson->puzzle->command_count;
}

static void mark_decided(GearStep *step, Position position, int count, int commanded) {
    const int gear = position.at - 1;
    step->first_decided = 0;
    step->last_decided = position.phase >= GEARS_TURN ? count - 1 : -1;
    if (position.phase == GEARS_DECIDE || position.phase == GEARS_RIGHT) step->last_decided = gear;
    if (position.phase == GEARS_SEED || position.phase == GEARS_LEFT) {
        step->first_decided = position.phase == GEARS_LEFT ? gear : commanded;
        step->last_decided = commanded;
    }
}

void gears_trace_step(const GearLesson *lesson, Position position, GearStep *step) {
    const int count = lesson->puzzle->gear_count;
    Plan *plan = &step->plan;
    plan_by_method(lesson, plan);
    memcpy(step->gears, lesson->gears, (size_t)count);
    if (position.phase >= GEARS_TURN) plan_turn(plan, step->gears, count);

    step->compared = position.phase == GEARS_READ ? 0 : count - 1;
    if (position.phase == GEARS_COMPARE) step->compared = position.at;
    mark_decided(step, position, count, command_of(lesson).gear);

    /* Grouping goes from left to right, so part of it is the grouping of a shorter row. */
    groups_reset(&plan->groups, count);
    if (lesson->method == BY_UNION_FIND && position.phase >= GEARS_GROUP) {
        plan_group(plan, position.phase == GEARS_GROUP ? position.at + 1 : count);
    }
}

bool gear_step_has_decided(const GearStep *step, int gear) {
    return gear >= step->first_decided && gear <= step->last_decided;
}

Contact gear_step_contact(const GearStep *step, int contact) {
    if (contact >= step->compared) return CONTACT_UNKNOWN;
    const bool decided =
        gear_step_has_decided(step, contact) && gear_step_has_decided(step, contact + 1);
    if (step->plan.differ[contact] && !decided) return CONTACT_DIFFERS;
    return plan_contact(&step->plan, contact);
}
