/* The page's half: turns the digits back into the text. */
#include "coder.h"
#include "model.h"

#include <wasm_simd128.h>

static uint8_t digits[MOST_BYTES];
static uint32_t next;
static uint32_t head;

static void refill(uint32_t rest) {
    while (rest < LEAST_HEAD) rest = rest * DIGIT_BASE + digits[next++] - DIGIT_ZERO;
    head = rest;
}

/* Takes an outcome out of the number, which undoes one round of pack. */
static void take(unsigned start, unsigned share) {
    refill(head / ODDS_TOTAL * share + head % ODDS_TOTAL - start);
}

bool code_is_byte(unsigned byte, unsigned share) {
    (void)byte;
    bool is = head % ODDS_TOTAL < share;
    take(is ? 0 : share, is ? share : ODDS_TOTAL - share);
    return is;
}

unsigned code_nibble(const Shares *shares, bool low) {
    (void)low;
    v128_t point = wasm_i16x8_splat((int16_t)(head % ODDS_TOTAL));
    v128_t past = wasm_i8x16_narrow_i16x8(wasm_i16x8_gt(wasm_v128_load(&shares->edges[1]), point),
                                          wasm_i16x8_gt(wasm_v128_load(&shares->edges[9]), point));
    unsigned nibble = (unsigned)__builtin_ctz(wasm_i8x16_bitmask(past) | 1U << 15);
    const int16_t *edges = &shares->edges[nibble];
    take((unsigned)edges[0], (unsigned)(edges[1] - edges[0]));
    return nibble;
}

/* Where the caller puts the digits. */
EXPORT uint8_t *input(void) {
    return digits;
}

/* Unpacks the next so many bytes. */
EXPORT const uint8_t *unpack(uint32_t length) {
    refill(head);
    return model_code(length);
}
