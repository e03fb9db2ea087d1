#include "tiles/fast/kernel.h"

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

INLINE int larger(int a, int b) {
    return a > b ? a : b;
}

/* A byte for each place in a line. `high` is all zeros unless the line is wide. */
typedef struct {
    v128_t low, high;
} Bytes;

INLINE Bytes read_line(const PackedLines *lines, int index, bool wide) {
    const uint8_t *line = lines->tiles[index];
    return (Bytes){wasm_v128_load(line),
                   wide ? wasm_v128_load(line + VECTOR) : wasm_i8x16_splat(0)};
}

INLINE Mask mask_of(v128_t low, v128_t high, bool wide) {
    return (Mask)wasm_i8x16_bitmask(low) | (wide ? (Mask)wasm_i8x16_bitmask(high) << VECTOR : 0);
}

INLINE Mask places_of(Bytes tiles, int exponent, bool wide) {
    const v128_t wanted = wasm_i8x16_splat((int8_t)exponent);
    return mask_of(wasm_i8x16_eq(tiles.low, wanted), wasm_i8x16_eq(tiles.high, wanted), wide);
}

/* From the tiles that equal their successor, the second tile of each pair: every other one of a
 * run, counted from the run's second. That is the odd places of a run that starts on an even one,
 * and the reverse. A subtraction tells all the runs apart at once: a borrow travels through a run
 * only if it starts on an even place.
 *
 *     place        0 1 2 3 4 5 6 7
 *     tiles        2 2 2 2 8 4 4 4
 *     equal        1 1 1 . . 1 1 .
 *     followers    . 1 1 1 . . 1 1
 *     result       . 1 . 1 . . 1 .
 */
INLINE Mask second_tiles(Mask equal) {
    const Mask odd = 0xAAAAAAAA;
    const Mask followers = equal << 1;
    return ((followers | odd) - equal) ^ odd ^ equal;
}

/* For each half of a vector and each set of its eight places, the swizzle that drops the others and
 * closes the gaps. An index with its top bit set gives a zero. */
static uint8_t keepers[2][1 << HALF][VECTOR];
/* 31, 30, … 0 and then indices that give zero. The window whose first value is length - 1 reverses
 * a line. */
static uint8_t countdown[3 * BOARD_MAX_SIZE];

static void fill_tables(void) {
    memset(keepers, 0x80, sizeof keepers);
    for (int half = 0; half < 2; half++) {
        for (int keep = 0; keep < 1 << HALF; keep++) {
            for (int place = 0, kept = 0; place < VECTOR; place++) {
                if (place / HALF != half || keep >> place % HALF & 1)
                    keepers[half][keep][kept++] = (uint8_t)place;
            }
        }
    }
    for (int i = 0; i < (int)sizeof countdown; i++)
        countdown[i] = (uint8_t)(BOARD_MAX_SIZE - 1 - i);
}

/* The kept bytes of a vector, moved to its front. The second half goes first, since closing its
 * gaps leaves the places of the first half as they are. */
INLINE v128_t squeeze(v128_t tiles, Mask keep) {
    tiles = wasm_i8x16_swizzle(tiles, wasm_v128_load(keepers[1][keep >> HALF & 0xFF]));
    return wasm_i8x16_swizzle(tiles, wasm_v128_load(keepers[0][keep & 0xFF]));
}

INLINE void write_line(PackedLines *to, int index, Bytes tiles, Mask keep, bool wide) {
    uint8_t *line = to->tiles[index];
    wasm_v128_store(line, squeeze(tiles.low, keep));
    wasm_v128_store(line + VECTOR, wasm_i8x16_splat(0));
    if (wide) wasm_v128_store(line + count_of(keep & 0xFFFF), squeeze(tiles.high, keep >> VECTOR));
    to->lengths[index] = (uint8_t)count_of(keep);
}

void packed_from_board(PackedLines *lines, const Board *board, Direction direction) {
    if (countdown[0] == 0) fill_tables();
    const int size = board->size;
    const int step = line_cell(size, direction, 0, 1) - line_cell(size, direction, 0, 0);
    lines->count = lines->longest = 0;
    for (int index = 0; index < size; index++) {
        uint8_t *line = lines->tiles[lines->count];
        wasm_v128_store(line, wasm_i8x16_splat(0));
        wasm_v128_store(line + VECTOR, wasm_i8x16_splat(0));
        int length = 0;
        for (int i = 0, cell = line_cell(size, direction, index, 0); i < size; i++, cell += step) {
            line[length] = board->cells[cell];
            length += board->cells[cell] != 0;
        }
        lines->lengths[lines->count] = (uint8_t)length;
        lines->count += length > 0;
        lines->longest = larger(lines->longest, length);
    }
}

int packed_largest(const PackedLines *lines) {
    int largest = 0;
    for (int i = 0; i < lines->count; i++) {
        for (const uint8_t *tile = lines->tiles[i]; tile < lines->tiles[i] + lines->lengths[i];)
            largest = larger(largest, *tile++);
    }
    return largest;
}

INLINE v128_t successors(v128_t v, v128_t next) {
    return wasm_i8x16_shuffle(v, next, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}

INLINE Bytes reversed(Bytes tiles, int length, bool wide) {
    const uint8_t *window = countdown + BOARD_MAX_SIZE - length;
    const v128_t first = wasm_v128_load(window);
    const v128_t second = wasm_v128_load(window + VECTOR);
    if (!wide) return (Bytes){wasm_i8x16_swizzle(tiles.low, first), tiles.high};
    return (Bytes){
        wasm_v128_or(wasm_i8x16_swizzle(tiles.low, first), wasm_i8x16_swizzle(tiles.high, second)),
        wasm_i8x16_swizzle(tiles.low, second)};
}

/* A line that has merged from its start, before its gaps are closed. */
typedef struct {
    Bytes tiles;
    Mask equal; /* the tiles that equalled their successor */
    Mask keep;
} Merged;

INLINE Merged pair_up(Bytes tiles, int length, bool wide) {
    const v128_t low_equal = wasm_i8x16_eq(tiles.low, successors(tiles.low, tiles.high));
    const v128_t high_equal =
        wasm_i8x16_eq(tiles.high, successors(tiles.high, wasm_i8x16_splat(0)));
    const Mask used = first_places(length);
    const Mask equal = mask_of(low_equal, high_equal, wide) & used;
    /* "Equal" is -1, so subtracting it doubles every tile that equals its successor. Those that are
     * not a pair's first tile are a pair's second, and are dropped. */
    const Bytes doubled = {wasm_i8x16_sub(tiles.low, low_equal),
                           wasm_i8x16_sub(tiles.high, high_equal)};
    return (Merged){doubled, equal, used ^ second_tiles(equal)};
}

INLINE Merged merge_line(const PackedLines *from, PackedLines *to, int index, bool from_end,
                         bool wide) {
    const int length = from->lengths[index];
    const Bytes tiles = read_line(from, index, wide);
    const Merged line = pair_up(from_end ? reversed(tiles, length, wide) : tiles, length, wide);
    write_line(to, index, line.tiles, line.keep, wide);
    return line;
}

INLINE Merging merge(const PackedLines *from, PackedLines *to, bool from_end) {
    const int count = from->count;
    Mask merges = 0;
    Mask left_over = 0; /* the last tile of a run, if it found no partner */
    int longest = 0;
    for (int i = 0; i < count; i++) {
        const Merged line = from->lengths[i] > VECTOR ? merge_line(from, to, i, from_end, true)
                                                      : merge_line(from, to, i, from_end, false);
        merges |= line.equal;
        left_over |= line.equal << 1 & ~line.equal & line.keep;
        longest = larger(longest, to->lengths[i]);
    }
    to->count = count;
    to->longest = longest;
    return merges == 0 ? NOTHING_MERGED : left_over == 0 ? MERGED_EVENLY : MERGED_UNEVENLY;
}

Merging packed_merge(const PackedLines *from, bool from_end, PackedLines *to) {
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
INLINE void transpose(const PackedLines *from, int first_line, int first_place, v128_t out[HALF]) {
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

INLINE void turn(const PackedLines *from, PackedLines *to, bool wide) {
    const int count = from->longest;
    const Mask real_lines = first_places(from->count);
    const v128_t zero = wasm_i8x16_splat(0);
    for (int first = 0; first < count; first += HALF) {
        v128_t low[HALF];
        v128_t high[HALF];
        transpose(from, 0, first, low);
        if (wide) transpose(from, VECTOR, first, high);
        for (int i = 0; i < HALF && first + i < count; i++) {
            const Bytes tiles = {low[i], wide ? high[i] : zero};
            write_line(to, first + i, tiles, real_lines & ~places_of(tiles, 0, wide), wide);
        }
    }
    to->longest = from->count;
    to->count = count;
}

void packed_turn(const PackedLines *from, PackedLines *to) {
    if (from->count > VECTOR) {
        turn(from, to, true);
    } else {
        turn(from, to, false);
    }
}

bool packed_lean(const PackedLines *lines, bool backwards) {
    for (int i = 1; i < lines->count; i++) {
        const int growth = lines->lengths[i] - lines->lengths[i - 1];
        if (backwards ? growth < 0 : growth > 0) return false;
    }
    return true;
}

/* Follows the tiles of one value across the lines, and returns where this line completes a pair.
 * `waiting` is the places whose latest tile has the value and no partner yet. */
INLINE Mask pair_across(Mask *waiting, Mask used, Mask found) {
    const Mask paired = *waiting & found;
    *waiting = (*waiting & ~used) | (found ^ paired);
    return paired;
}

INLINE int pairs_in(Mask found) {
    return count_of(second_tiles(found & found >> 1));
}

INLINE Census census(const PackedLines *lines, int exponent, bool wide) {
    Census result = {0};
    Mask waiting = 0;
    for (int i = 0; i < lines->count; i++) {
        const Bytes tiles = read_line(lines, i, wide);
        const Mask found = places_of(tiles, exponent, wide);
        const Mask doubles = places_of(tiles, exponent + 1, wide);
        const Mask across = pair_across(&waiting, first_places(lines->lengths[i]), found);
        result.tiles += count_of(found);
        result.along.pairs += pairs_in(found);
        result.across.pairs += count_of(across);
        result.along.promising |= (Mask)(((found & found >> 1) | doubles) != 0) << i;
        result.across.promising |= across | doubles;
    }
    return result;
}

Census packed_census(const PackedLines *lines, int exponent) {
    return lines->longest > VECTOR ? census(lines, exponent, true) : census(lines, exponent, false);
}

INLINE Mask places_once_closed(Merged line, int exponent, bool wide) {
    const Bytes closed = {squeeze(line.tiles.low, line.keep),
                          squeeze(line.tiles.high, line.keep >> VECTOR)};
    const Mask found = places_of(closed, exponent, wide);
    return (found & 0xFFFF) | (found >> VECTOR) << count_of(line.keep & 0xFFFF);
}

/* Only the merge from the start is made. A run shrinks equally from either end, so the merge from
 * the end has the value in the same places, slid to the other wall, unless a run of three or more
 * holds the value or makes it. */
INLINE Preview preview(const PackedLines *lines, Mask chosen, int exponent, bool wide) {
    int tiles = 0;
    int along = 0;
    int across[2] = {0};
    Mask waiting[2] = {0};
    Mask long_runs = 0;
    const v128_t value = wasm_i8x16_splat((int8_t)exponent);
    for (; chosen != 0; chosen &= chosen - 1) {
        const int i = __builtin_ctz(chosen);
        const Merged line = pair_up(read_line(lines, i, wide), lines->lengths[i], wide);
        const Mask found = places_once_closed(line, exponent, wide);
        /* Shifting by this much lays the line against the far wall. */
        const int spare = BOARD_MAX_SIZE - count_of(line.keep);
        tiles += count_of(found);
        along += pairs_in(found);
        across[0] += count_of(pair_across(&waiting[0], UINT32_MAX >> spare, found));
        across[1] += count_of(pair_across(&waiting[1], UINT32_MAX << spare, found << spare));
        /* The runs are already doubled, so one comparison finds both kinds. It also finds runs of
         * larger tiles, which only loses a cut. */
        long_runs |= line.equal & line.equal >> 1 &
                     mask_of(wasm_i8x16_ge(line.tiles.low, value),
                             wasm_i8x16_ge(line.tiles.high, value), wide);
    }
    return (Preview){tiles,
                     {larger(along, across[0]), long_runs ? tiles / 2 : larger(along, across[1])}};
}

Preview packed_preview(const PackedLines *lines, uint32_t chosen, int exponent) {
    return lines->longest > VECTOR ? preview(lines, chosen, exponent, true)
                                   : preview(lines, chosen, exponent, false);
}
