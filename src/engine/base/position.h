/* A lesson step's name, as it stands in a link: a place, a phase, and a number within the phase.
 * "2merge1" is line 2 merging at tile 1; "ULcopy" is the copy made for the path up, left.
 * The empty name is the first step. */
#ifndef BASE_POSITION_H
#define BASE_POSITION_H

#include <stdbool.h>

#include "base/text.h"

enum { POSITION_NO_NUMBER = -1 };

typedef struct {
    int place; /* a line or a command; each of the two numbers may be POSITION_NO_NUMBER */
    int phase; /* an index into the trace's phase names */
    int at;
} Position;

bool position_parse(Position *position, const char *name, const char *const *phases, int count);
void position_write(Position position, const char *const *phases, Text *text);

static inline bool position_equal(Position a, Position b) {
    return a.place == b.place && a.phase == b.phase && a.at == b.at;
}

/* Where a position stands in a list of them, or -1. */
int position_index(const Position *steps, int count, Position position);

#endif
