#include "exports/steps.h"

int steps_find(const Steps *steps, const char *name, int seek) {
    if (seek >= 0) return seek < steps->count ? seek : -1;
    if (*name == '\0') return 0;
    Position position;
    if (!position_parse(&position, name, steps->phases, steps->phase_count)) return -1;
    return position_index(steps->positions, steps->count, position);
}

void json_position(Json *json, const char *key, const Steps *steps, Position position) {
    Text name = {0};
    position_write(position, steps->phases, &name);
    json_take_text(json, key, &name);
}

void json_listed_step(Json *json, const Steps *steps, int index) {
    const Position *positions = steps->positions;
    json_position(json, "position", steps, positions[index]);
    json_int(json, "place", positions[index].place);
    json_string(json, "phase", steps->phases[positions[index].phase]);
    json_int(json, "at", positions[index].at);
    json_int(json, "index", index);
    json_int(json, "count", steps->count);
    if (index > 0) json_position(json, "back", steps, positions[index - 1]);
    if (index + 1 < steps->count) json_position(json, "next", steps, positions[index + 1]);

    json_array(json, "stages");
    for (int i = 0; i < steps->count; i++) {
        if (i > 0 && positions[i].phase == positions[i - 1].phase) continue;
        json_object(json, NULL);
        json_int(json, "index", i);
        json_string(json, "phase", steps->phases[positions[i].phase]);
        json_position(json, "position", steps, positions[i]);
        json_end_object(json);
    }
    json_end_array(json);
}
