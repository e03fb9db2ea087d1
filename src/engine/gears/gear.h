/* One gear: eight teeth, clockwise from 12 o'clock, each an N pole (0) or an S pole (1).
 * The bits of a Gear read like its digits: tooth 0 is the highest.
 *
 *         0
 *       7   1
 *      6     2      tooth 2 touches tooth 6 of the next gear
 *       5   3
 *         4
 */
#ifndef GEARS_GEAR_H
#define GEARS_GEAR_H

#include <stdint.h>

typedef uint8_t Gear;

enum { GEAR_TEETH = 8, TOOTH_TOP = 0, TOOTH_RIGHT = 2, TOOTH_LEFT = 6 };
enum { POLE_N = 0, POLE_S = 1 };

/* A turn is one of these, so -turn is the other way. */
enum { ANTICLOCKWISE = -1, STILL = 0, CLOCKWISE = 1 };

static inline int gear_pole(Gear gear, int tooth) {
    return (gear >> (GEAR_TEETH - 1 - tooth)) & 1;
}

static inline char gear_digit(Gear gear, int tooth) {
    return (char)('0' + gear_pole(gear, tooth));
}

/* Clockwise, the last digit moves to the front; anticlockwise, the first moves to the end. */
static inline Gear gear_turned(Gear gear, int turn) {
    if (turn == CLOCKWISE) return (Gear)(gear >> 1 | gear << (GEAR_TEETH - 1));
    if (turn == ANTICLOCKWISE) return (Gear)(gear << 1 | gear >> (GEAR_TEETH - 1));
    return gear;
}

#endif
