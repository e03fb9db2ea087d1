/* The stages of a command, 16 gears at a time. The faulty programs are built from these, since they
 * change single stages, and bit planes keep no plan that could be changed. */
#ifndef GEARS_FAST_LANES_H
#define GEARS_FAST_LANES_H

#include <string.h>

#include "gears/turn.h"

/* A byte for each gear. Operators work on each, and a true comparison sets all eight bits. */
enum { LANES = 16 };
typedef uint8_t Lanes __attribute__((vector_size(LANES)));

/* Loops run on to the end of their last vector, and a comparison reads one gear further. */
_Static_assert(GEARS_MAX % LANES == 0, "a Plan holds whole vectors");
enum { GEARS_ROOM = GEARS_MAX + 1 };

static inline Lanes lanes_at(const void *bytes) {
    Lanes lanes;
    memcpy(&lanes, bytes, LANES);
    return lanes;
}

static inline void lanes_put(void *bytes, Lanes lanes) {
    memcpy(bytes, &lanes, LANES);
}

static inline Lanes lanes_south(Lanes gears, int tooth) {
    return (Lanes)((gears & (uint8_t)(1 << (GEAR_TEETH - 1 - tooth))) != 0);
}

/* The lanes of `chosen` where the gear goes this way, and elsewhere those of `others`. */
static inline Lanes lanes_where(Lanes turns, int way, Lanes chosen, Lanes others) {
    const Lanes goes = (Lanes)(turns == (uint8_t)way);
    return (chosen & goes) | (others & ~goes);
}

typedef Lanes TurnRule(Lanes gears);
TurnRule lanes_clockwise, lanes_anticlockwise;

/* At each contact, tooth `own` of the gear in `lefts` against tooth `next` of that in `rights`. */
void lanes_compare(bool *differ, const Gear *lefts, int own, const Gear *rights, int next,
                   int count);
/* Gives the gears from `first` to `last` the turn that they get if the command reaches them. */
void lanes_alternate(int8_t *turns, int first, int last, Command command);
/* Does what plan_walk does, but leaves the turns outside the group as they were. */
void lanes_walk(Plan *plan, int count, Command command);
/* Does what plan_turn does. */
void lanes_turn(const int8_t *turns, Gear *gears, int count);

#endif
