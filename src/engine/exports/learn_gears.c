/* The export for the gears lesson. */
#include <stdlib.h>

#include "base/memory.h"
#include "exports/exports.h"
#include "exports/reply.h"
#include "exports/steps.h"
#include "gears/lesson/trace.h"

/* Only what is known at this step; the rest is null. */
static void json_known(Json *json, const GearStep *step, int count) {
    json_array(json, "contacts");
    for (int i = 0; i + 1 < count; i++) json_contact(json, gear_step_contact(step, i));
    json_end_array(json);
    json_array(json, "turns");
    for (int i = 0; i < count; i++) {
        if (gear_step_has_decided(step, i)) {
            json_int(json, NULL, step->plan.turns[i]);
        } else {
            json_null(json, NULL);
        }
    }
    json_end_array(json);
    json_array(json, "parents");
    for (int i = 0; i < count; i++) json_int(json, NULL, step->plan.groups.parent[i] + 1);
    json_end_array(json);
    json_array(json, "roots");
    for (int i = 0; i < count; i++) json_int(json, NULL, groups_find(&step->plan.groups, i) + 1);
    json_end_array(json);
}

static const char *step_reply(const GearLesson *lesson, const Steps *steps, int index) {
    const GearPuzzle *puzzle = lesson->puzzle;
    GearStep step;
    gears_trace_step(lesson, steps->positions[index], &step);
    Json *json = reply_begin();
    json_listed_step(json, steps, index);
    Position beyond;
    if (index == 0 && gears_trace_step_before(lesson, &beyond)) {
        json_position(json, "back", steps, beyond);
    }
    if (index == steps->count - 1 && gears_trace_step_after(lesson, &beyond)) {
        json_position(json, "next", steps, beyond);
    }
    json_scored_gears(json, puzzle, step.gears);
    json_known(json, &step, puzzle->gear_count);
    return reply_end();
}

const char *api_gears_step(const char *code, int command, const char *teeth, int walking,
                           const char *position, int seek) {
    GearPuzzle puzzle;
    Gear gears[GEARS_MAX];
    if (!gear_puzzle_from_code(&puzzle, code) ||
        !in_range(command, puzzle.command_count > 0, puzzle.command_count) ||
        !gears_from_digits(gears, puzzle.gear_count, teeth)) {
        return reply_refused();
    }
    const GearLesson lesson = {&puzzle, walking ? BY_WALKING : BY_UNION_FIND, command, gears};
    Position *positions = memory_new(GEARS_MAX_STEPS, sizeof *positions);
    const Steps steps = {positions, gears_trace_steps(&lesson, positions), GEARS_PHASE_NAMES,
                         GEARS_PHASES};
    const int index = steps_find(&steps, position, seek);
    const char *reply = index < 0 ? reply_refused() : step_reply(&lesson, &steps, index);
    free(positions);
    return reply;
}
