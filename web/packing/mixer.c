#include "mixer.h"

#include <string.h>
#include <wasm_simd128.h>

enum {
    VOTE_BITS = 10, /* A vote of 1 << VOTE_BITS doubles the odds. */
    FLOAT_FRACTION_BITS = 23,
    NO_SURPRISE = ODDS_TOTAL / 16 * 15, /* An outcome with this share teaches nothing. */
};

/* A complete surprise moves a new row's vote by `first`. Each use takes the rate 1 / `patience` of
 * the way to `last`. */
typedef struct {
    unsigned first, last, patience;
} Rate;

static const Rate CONTEXT_RATE = {600, 100, 64}, GUESS_RATE = {190, 20, 256};

typedef struct {
    _Alignas(32) v128_t halves[2];
} Row;

static Row votes[ROWS];
static uint16_t wear[ROWS]; /* how far each row's rate has fallen, in 64ths */

/* They are zero already, but memory that is first read and then written is mapped twice. */
void mixer_start(void) {
    memset(votes, 0, sizeof votes);
}

/* Near enough: the whole part lands in the exponent of a float, and the rest in its fraction. */
static v128_t powers_of_two(v128_t sums) {
    v128_t shifted = wasm_i32x4_shl(sums, FLOAT_FRACTION_BITS - VOTE_BITS);
    return wasm_i32x4_add(shifted, wasm_f32x4_splat(1));
}

/* Four numbers that are each at least 1, in the low halves of the lanes: adding 2^23 leaves a
 * float's whole part in its fraction. */
static v128_t shares_of(v128_t odds, v128_t scale) {
    return wasm_f32x4_add(wasm_f32x4_mul(odds, scale), wasm_f32x4_splat(0x1p23F + 1));
}

static Row softmax(Row sums) {
    v128_t odds[4];
    for (int half = 0; half < 2; half++) {
        odds[2 * half] = powers_of_two(wasm_i32x4_extend_low_i16x8(sums.halves[half]));
        odds[2 * half + 1] = powers_of_two(wasm_i32x4_extend_high_i16x8(sums.halves[half]));
    }
    v128_t sum = wasm_f32x4_add(wasm_f32x4_add(odds[0], odds[1]), wasm_f32x4_add(odds[2], odds[3]));
    sum = wasm_f32x4_add(sum, wasm_i32x4_shuffle(sum, sum, 2, 3, 0, 1));
    sum = wasm_f32x4_add(sum, wasm_i32x4_shuffle(sum, sum, 1, 0, 3, 2));
    /* Rounding and the added 1 give each of the 16 shares up to 1.5 more. */
    v128_t scale = wasm_f32x4_div(wasm_f32x4_splat(ODDS_TOTAL - 26), sum);

    Row shares;
    for (int half = 0; half < 2; half++) {
        v128_t first = shares_of(odds[2 * half], scale);
        v128_t second = shares_of(odds[2 * half + 1], scale);
        shares.halves[half] = wasm_i16x8_shuffle(first, second, 0, 2, 4, 6, 8, 10, 12, 14);
    }
    return shares;
}

static v128_t running_sums(v128_t lanes) {
    const v128_t zero = wasm_i16x8_splat(0);
    lanes = wasm_i16x8_add(lanes, wasm_i16x8_shuffle(zero, lanes, 7, 8, 9, 10, 11, 12, 13, 14));
    lanes = wasm_i16x8_add(lanes, wasm_i16x8_shuffle(zero, lanes, 6, 7, 8, 9, 10, 11, 12, 13));
    return wasm_i16x8_add(lanes, wasm_i16x8_shuffle(zero, lanes, 4, 5, 6, 7, 8, 9, 10, 11));
}

static Shares laid_end_to_end(Row shares) {
    v128_t first = running_sums(shares.halves[0]);
    v128_t so_far = wasm_i16x8_shuffle(first, first, 7, 7, 7, 7, 7, 7, 7, 7);
    Shares laid;
    laid.edges[0] = 0;
    wasm_v128_store(&laid.edges[1], first);
    wasm_v128_store(&laid.edges[9], wasm_i16x8_add(so_far, running_sums(shares.halves[1])));
    return laid;
}

static void learn(unsigned row, Row errors, Rate rate) {
    v128_t step = wasm_i16x8_splat((int16_t)(rate.first - wear[row] / 64U));
    wear[row] += (64 * (rate.first - rate.last) - wear[row]) / rate.patience;
    for (int half = 0; half < 2; half++) {
        v128_t change = wasm_i16x8_q15mulr_sat(errors.halves[half], step);
        votes[row].halves[half] = wasm_i16x8_add_sat(votes[row].halves[half], change);
    }
}

unsigned mix_nibble(const unsigned rows[CLUES], bool low) {
    Row sums = votes[rows[0]];
    for (int clue = 1; clue < CLUES; clue++) {
        for (int half = 0; half < 2; half++) {
            sums.halves[half] =
                wasm_i16x8_add_sat(sums.halves[half], votes[rows[clue]].halves[half]);
        }
    }
    Row shares = softmax(sums);
    Shares laid = laid_end_to_end(shares);
    unsigned nibble = code_nibble(&laid, low);
    if (laid.edges[nibble + 1] - laid.edges[nibble] >= NO_SURPRISE) return nibble;

    /* From 15 - nibble on, these are the shares that would have been right. */
    static const int16_t CERTAIN[31] = {[15] = ODDS_TOTAL - 1};
    Row errors;
    for (unsigned half = 0; half < 2; half++) {
        v128_t right = wasm_v128_load(&CERTAIN[15 - nibble + 8 * half]);
        errors.halves[half] = wasm_i16x8_sub(right, shares.halves[half]);
    }
    for (int clue = 0; clue < CONTEXTS; clue++) learn(rows[clue], errors, CONTEXT_RATE);
    for (int clue = CONTEXTS; clue < CLUES; clue++) learn(rows[clue], errors, GUESS_RATE);
    return nibble;
}
