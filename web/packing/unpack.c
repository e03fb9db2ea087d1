/* The page's half: turns the digits back into the text. */
#include "coder.h"
#include "model.h"

#include <wasm_simd128.h>

static uint8_t digits[MOST_BYTES];
static uint32_t next;
static uint64_t head;

static uint64_t bits; /* The lowest `bit_count` have been read, and are not yet in the head. */
static unsigned bit_count;

__attribute__((noinline)) static void read_group(void) {
    while (bit_count < GROUP_BITS) {
        unsigned character = digits[next++], digit = character - ' ' - (character > '<');
        bool is_long = digit >= SHORT_DIGITS;
        bits = bits << (SHORT_BITS + is_long) | (digit + is_long * SHORT_DIGITS);
        bit_count += SHORT_BITS + is_long;
    }
    bit_count -= GROUP_BITS;
    head = head << GROUP_BITS | (bits >> bit_count) % LEAST_HEAD;
}

/* Takes an outcome out of the number, which undoes one round of pack. */
static void take(unsigned start, unsigned share) {
    head = head / ODDS_TOTAL * share + head % ODDS_TOTAL - start;
    if (head < LEAST_HEAD) read_group();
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

/* Unpacks as far as `end`, and returns the start of the text. */
EXPORT const uint8_t *unpack(uint32_t end, bool is_code) {
    while (head < LEAST_HEAD) read_group();
    return model_code(end, is_code);
}
