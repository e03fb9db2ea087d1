#include "base/position.h"

#include <string.h>

enum { MOST_DIGITS = 6 };

static int take_number(const char **name) {
    int number = 0;
    int digits = 0;
    for (; digits < MOST_DIGITS && **name >= '0' && **name <= '9'; digits++, (*name)++) {
        number = 10 * number + (**name - '0');
    }
    return digits > 0 ? number : POSITION_NO_NUMBER;
}

bool position_parse(Position *position, const char *name, const char *const *phases, int count) {
    position->place = take_number(&name);
    for (position->phase = 0; position->phase < count; position->phase++) {
        const size_t length = strlen(phases[position->phase]);
        if (strncmp(name, phases[position->phase], length) != 0) continue;
        name += length;
        position->at = take_number(&name);
        return *name == '\0';
    }
    return false;
}

void position_write(Position position, const char *const *phases, Text *text) {
    if (position.place != POSITION_NO_NUMBER) text_add_int(text, position.place);
    text_add(text, phases[position.phase]);
    if (position.at != POSITION_NO_NUMBER) text_add_int(text, position.at);
}

int position_index(const Position *steps, int count, Position position) {
    for (int i = 0; i < count; i++) {
        if (position_equal(steps[i], position)) return i;
    }
    return -1;
}
