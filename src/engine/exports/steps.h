/* What the lessons with a list of steps share. */
#ifndef EXPORTS_STEPS_H
#define EXPORTS_STEPS_H

#include "base/json.h"
#include "base/position.h"

typedef struct {
    const Position *positions;
    int count;
    const char *const *phases;
    int phase_count;
} Steps;

/* The index of the step with this name; `seek` instead, if it is not negative. -1 if none. */
int steps_find(const Steps *steps, const char *name, int seek);

void json_position(Json *json, const char *key, const Steps *steps, Position position);
/* The members of `Listed` in learn.js. */
void json_listed_step(Json *json, const Steps *steps, int index);

#endif
