#include "tiles/kernel.h"

#include <string.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#else /* SIMDe runs the same code natively, where the sanitizers can watch it. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/wasm/simd128.h>
#endif

/* A line is one vector, or two if it is `wide`: longer than 16. Each loop below is written
 * once and inlined for both cases, so that `wide` costs nothing inside it. */
#define INLINE static inline __attribute__((always_inline))

enum { VECTOR = 16, HALF = 8 };

/* A Mask has a bit for each place in a line; the place at the wall is bit 0. */
typedef uint32_t Mask;

INLINE Mask first_places(int count) {
    return (Mask)((UINT64_C(1) << count) - 1);
}

INLINE int count_of(Mask mask) {
    return __builtin_popcount(mask);
}

INLINE Mask mask_of(v128_t low, v128_t high, bool wide) {
    return (Mask)wasm_i8x16_bitmask(low) | (wide ? (Mask)wasm_i8x16_bitmask(high) << VECTOR : 0);
}

/* From the tiles that equal their successor, the first tile of each pair: every other one of a run,
 * counted from the run's start. Adding a run's first bit carries through the run and clears it, so
 * one addition picks out all the runs that start on an even place.
 *
 *     place        0 1 2 3 4 5 6 7
 *     tiles        2 2 2 2 8 4 4 4
 *     equal        1 1 1 . . 1 1 .
 *     even runs    1 1 1 . . . . .
 *     result       1 . 1 . . 1 . .      even places of even runs, odd places of the others
 */
INLINE Mask pair_heads(Mask equal) {
    const Mask even = 0x55555555;
    const Mask even_starts = equal & ~(equal << 1) & even;
    const Mask even_runs = equal & ~(equal + even_starts);
    return equal & ~(even_runs ^ even);
}

/* For each set of eight places to keep, the swizzle that moves them to the front. An index with its
 * top bit set gives a zero. */
static int64_t keepers[1 << HALF];
/* For each count of bytes in the first half, the swizzle that puts the second half after them. */
static uint8_t joiners[HALF + 1][VECTOR];
/* 31, 30, … 0 and then indices that give zero. The window whose first value is length - 1 reverses
 * a line. */
static uint8_t countdown[3 * BOARD_MAX_SIZE];

static void fill_tables(void) {
    for (int keep = 0; keep < 1 << HALF; keep++) {
        uint8_t indices[HALF];
        memset(indices, 0x80, sizeof indices);
        for (int place = 0, kept = 0; place < HALF; place++) {
            if (keep >> place & 1) indices[kept++] = (uint8_t)place;
        }
        memcpy(&keepers[keep], indices, sizeof indices);
    }
    for (int kept = 0; kept <= HALF; kept++) {
        for (int i = 0; i < VECTOR; i++)
            joiners[kept][i] = (uint8_t)(i < kept ? i : i + HALF - kept);
    }
    for (int i = 0; i < (int)sizeof countdown; i++)
        countdown[i] = (uint8_t)(BOARD_MAX_SIZE - 1 - i);
}

/* The kept bytes of a vector, moved to its front: each half by itself, and then the two joined. */
INLINE v128_t squeeze(v128_t tiles, Mask keep) {
    const Mask first = keep & 0xFF;
    const Mask second = keep >> HALF & 0xFF;
    const int64_t in_second_half = 0x0808080808080808;
    const v128_t halves = wasm_i64x2_make(keepers[first], keepers[second] | in_second_half);
    return wasm_i8x16_swizzle(wasm_i8x16_swizzle(tiles, halves),
                              wasm_v128_load(joiners[count_of(first)]));
}

INLINE void write_line(Lines *to, int index, v128_t low, v128_t high, Mask keep, bool wide) {
    uint8_t *line = to->tiles[index];
    wasm_v128_store(line, squeeze(low, keep));
    wasm_v128_store(line + VECTOR, wasm_i8x16_splat(0));
    if (wide) wasm_v128_store(line + count_of(keep & 0xFFFF), squeeze(high, keep >> VECTOR));
    to->lengths[index] = (uint8_t)count_of(keep);
}

void lines_from_board(Lines *lines, const Board *board, Direction direction) {
    if (keepers[0] == 0) fill_tables();
    *lines = (Lines){0};
    for (int index = 0; index < board->size; index++) {
        Line line;
        line_read(&line, board, direction, index);
        line_gather(&line);
        if (line.length == 0) continue;
        for (int i = 0; i < line.length; i++)
            lines->tiles[lines->count][i] = line.tiles[i].exponent;
        lines->lengths[lines->count++] = (uint8_t)line.length;
        if (line.length > lines->longest) lines->longest = line.length;
    }
}

INLINE v128_t successors(v128_t v, v128_t next) {
    return wasm_i8x16_shuffle(v, next, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}

/* Returns the first tile of each pair. */
INLINE Mask merge_line(const Lines *from, Lines *to, int index, bool from_end, bool wide) {
    const int length = from->lengths[index];
    const v128_t zero = wasm_i8x16_splat(0);
    v128_t low = wasm_v128_load(from->tiles[index]);
    v128_t high = wide ? wasm_v128_load(from->tiles[index] + VECTOR) : zero;
    if (from_end) {
        const uint8_t *window = countdown + BOARD_MAX_SIZE - length;
        const v128_t first = wasm_v128_load(window);
        const v128_t second = wasm_v128_load(window + VECTOR);
        const v128_t from_high = wide ? wasm_i8x16_swizzle(high, second) : zero;
        if (wide) high = wasm_i8x16_swizzle(low, second);
        low = wasm_v128_or(wasm_i8x16_swizzle(low, first), from_high);
    }
    const v128_t low_equal = wasm_i8x16_eq(low, successors(low, high));
    const v128_t high_equal = wasm_i8x16_eq(high, successors(high, zero));
    const Mask used = first_places(length);
    const Mask heads = pair_heads(mask_of(low_equal, high_equal, wide) & used);
    /* "Equal" is -1, so subtracting it doubles every tile that equals its successor. Those that are
     * not a pair's first tile are a pair's second, and are dropped. */
    write_line(to, index, wasm_i8x16_sub(low, low_equal), wasm_i8x16_sub(high, high_equal),
               used & ~(heads << 1), wide);
    return heads;
}

INLINE bool merge(const Lines *from, Lines *to, bool from_end) {
    const int count = from->count;
    Mask heads = 0;
    int longest = 0;
    for (int i = 0; i < count; i++) {
        heads |= from->lengths[i] > VECTOR ? merge_line(from, to, i, from_end, true)
                                           : merge_line(from, to, i, from_end, false);
        if (to->lengths[i] > longest) longest = to->lengths[i];
    }
    to->count = count;
    to->longest = longest;
    return heads != 0;
}

bool lines_merge(const Lines *from, bool from_end, Lines *to) {
    return from_end ? merge(from, to, true) : merge(from, to, false);
}

INLINE v128_t zip_low(v128_t a, v128_t b) {
    return wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

INLINE v128_t zip_high(v128_t a, v128_t b) {
    return wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/* Turns 16 lines of 8 places into 8 vectors of 16. Zipping the first half of the vectors with the
 * second rotates the bits of each byte's address by one; four times swaps line and place. */
INLINE void transpose(const Lines *from, int first_line, int first_place, v128_t out[HALF]) {
    v128_t v[HALF];
#pragma GCC unroll 8
    for (int i = 0; i < HALF; i++) {
        int64_t upper;
        int64_t lower;
        memcpy(&upper, &from->tiles[first_line + i][first_place], HALF);
        memcpy(&lower, &from->tiles[first_line + i + HALF][first_place], HALF);
        out[i] = zip_low(wasm_i64x2_splat(upper), wasm_i64x2_splat(lower));
    }
#pragma GCC unroll 3
    for (int round = 0; round < 3; round++) {
#pragma GCC unroll 8
        for (int i = 0; i < HALF; i++) {
            v[i] = (i % 2 ? zip_high : zip_low)(out[i / 2], out[i / 2 + HALF / 2]);
        }
#pragma GCC unroll 8
        for (int i = 0; i < HALF; i++) out[i] = v[i];
    }
}

INLINE void turn(const Lines *from, Lines *to, bool wide) {
    const int count = from->longest;
    const Mask real_lines = first_places(from->count);
    const v128_t zero = wasm_i8x16_splat(0);
    for (int first = 0; first < count; first += HALF) {
        v128_t low[HALF];
        v128_t high[HALF];
        transpose(from, 0, first, low);
        if (wide) transpose(from, VECTOR, first, high);
        for (int i = 0; i < HALF && first + i < count; i++) {
            const v128_t rest = wide ? high[i] : zero;
            const Mask gaps = mask_of(wasm_i8x16_eq(low[i], zero), wasm_i8x16_eq(rest, zero), wide);
            write_line(to, first + i, low[i], rest, real_lines & ~gaps, wide);
        }
    }
    to->longest = from->count;
    to->count = count;
}

void lines_turn(const Lines *from, Lines *to) {
    if (from->count > VECTOR) {
        turn(from, to, true);
    } else {
        turn(from, to, false);
    }
}

bool lines_lean(const Lines *lines, bool backwards) {
    for (int i = 1; i < lines->count; i++) {
        const int growth = lines->lengths[i] - lines->lengths[i - 1];
        if (backwards ? growth < 0 : growth > 0) return false;
    }
    return true;
}

INLINE Census census(const Lines *lines, int exponent, bool wide) {
    const v128_t wanted = wasm_i8x16_splat((int8_t)exponent);
    Census result = {0};
    Mask waiting = 0; /* the places whose latest tile has this value and no partner yet */
    for (int i = 0; i < lines->count; i++) {
        const uint8_t *line = lines->tiles[i];
        const Mask found = mask_of(wasm_i8x16_eq(wasm_v128_load(line), wanted),
                                   wasm_i8x16_eq(wasm_v128_load(line + VECTOR), wanted), wide);
        const Mask paired = waiting & found;
        waiting = (waiting & ~first_places(lines->lengths[i])) | (found & ~paired);
        result.tiles += count_of(found);
        result.pairs_along += count_of(pair_heads(found & found >> 1));
        result.pairs_across += count_of(paired);
    }
    return result;
}

Census lines_census(const Lines *lines, int exponent) {
    return lines->longest > VECTOR ? census(lines, exponent, true) : census(lines, exponent, false);
}

INLINE void select_lines(const Lines *from, int exponent, Lines *to, bool wide) {
    const v128_t whole = wasm_i8x16_splat((int8_t)exponent);
    const v128_t half = wasm_i8x16_splat((int8_t)(exponent - 1));
    int count = 0;
    for (int i = 0; i < from->count; i++) {
        const v128_t low = wasm_v128_load(from->tiles[i]);
        const v128_t high = wasm_v128_load(from->tiles[i] + VECTOR);
        const Mask wholes = mask_of(wasm_i8x16_eq(low, whole), wasm_i8x16_eq(high, whole), wide);
        const Mask halves = mask_of(wasm_i8x16_eq(low, half), wasm_i8x16_eq(high, half), wide);
        /* Every line is written and only some are counted: a branch here could not be predicted. */
        wasm_v128_store(to->tiles[count], low);
        wasm_v128_store(to->tiles[count] + VECTOR, high);
        to->lengths[count] = from->lengths[i];
        count += (wholes | (halves & halves >> 1)) != 0;
    }
    to->count = count;
    to->longest = from->longest;
}

void lines_select(const Lines *from, int exponent, Lines *to) {
    if (from->longest > VECTOR) {
        select_lines(from, exponent, to, true);
    } else {
        select_lines(from, exponent, to, false);
    }
}
