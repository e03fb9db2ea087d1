#include "gears/fast/lanes.h"

Lanes lanes_clockwise(Lanes gears) {
    return gears >> 1 | gears << (GEAR_TEETH - 1);
}

Lanes lanes_anticlockwise(Lanes gears) {
    return gears << 1 | gears >> (GEAR_TEETH - 1);
}

void lanes_compare(bool *differ, const Gear *lefts, int own, const Gear *rights, int next,
                   int count) {
    for (int i = 0; i + 1 < count; i += LANES) {
        const Lanes left = lanes_south(lanes_at(lefts + i), own);
        const Lanes right = lanes_south(lanes_at(rights + i + 1), next);
        lanes_put(differ + i, (left ^ right) & 1);
    }
}

void lanes_alternate(int8_t *turns, int first, int last, Command command) {
    int gear = first;
    for (; gear <= last && (gear < first + LANES || (last + 1 - gear) % LANES != 0); gear++) {
        turns[gear] = (int8_t)((gear - command.gear) % 2 == 0 ? command.turn : -command.turn);
    }
    if (gear > last) return;
    /* Whole vectors are left, and each repeats the one before. */
    const Lanes repeated = lanes_at(turns + gear - LANES);
    for (; gear <= last; gear += LANES) lanes_put(turns + gear, repeated);
}

static bool all_differ(const bool *differ) {
    uint64_t halves[2];
    memcpy(halves, differ, LANES);
    return (halves[0] & halves[1]) == UINT64_MAX / UINT8_MAX; /* a 1 in each byte */
}

void lanes_walk(Plan *plan, int count, Command command) {
    const bool *differ = plan->differ;
    int first = command.gear;
    int last = command.gear;
    while (first >= LANES && all_differ(differ + first - LANES)) first -= LANES;
    while (first > 0 && differ[first - 1]) first--;
    while (last + LANES < count && all_differ(differ + last)) last += LANES;
    while (last + 1 < count && differ[last]) last++;
    lanes_alternate(plan->turns, first, last, command);
}

void lanes_turn(const int8_t *turns, Gear *gears, int count) {
    for (int i = 0; i < count; i += LANES) {
        const Lanes ways = lanes_at(turns + i);
        const Lanes old = lanes_at(gears + i);
        const Lanes one_way = lanes_where(ways, CLOCKWISE, lanes_clockwise(old), old);
        lanes_put(gears + i, lanes_where(ways, ANTICLOCKWISE, lanes_anticlockwise(old), one_way));
    }
}
