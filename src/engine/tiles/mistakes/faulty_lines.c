#include "tiles/mistakes/faulty_lines.h"

/* Java keeps one Integer object for each value below 128, so `==` works only on those. */
enum { FIRST_UNCACHED_EXPONENT = 7 };

/* Merges tile `from` into tile `into` if they are equal, and leaves a hole. */
static bool absorb(Line *line, int into, int from) {
    Tile *tiles = line->tiles;
    if (from >= line->length || tiles[into].exponent == 0) return false;
    if (tiles[into].exponent != tiles[from].exponent) return false;
    tiles[into].exponent++;
    tiles[into].partner = tiles[from].origin;
    tiles[from].exponent = 0;
    return true;
}

static void merge_leaving_holes(Line *line) {
    for (int i = 0; i < line->length; i++) absorb(line, i, i + 1);
}

static void merge_again(Line *line, bool onwards, bool wallwards) {
    for (int i = 0; i < line->length; i++) {
        while (absorb(line, i, i + 1)) {
            line_gather(line);
            for (; wallwards && i > 0 && absorb(line, i - 1, i); i--) line_gather(line);
            if (!onwards) break;
        }
    }
}

static void merge_onwards(Line *line) {
    merge_again(line, true, false);
}

static void merge_wallwards(Line *line) {
    merge_again(line, false, true);
}

static void merge_both_ways(Line *line) {
    merge_again(line, true, true);
}

static void merge_from_far_end(Line *line) {
    for (int i = line->length - 1; i > 0; i--) absorb(line, i, i - 1);
    line_gather(line);
}

static void merge_within(Line *line, int reach) {
    for (int i = 0; i < line->length; i++) {
        for (int j = i + 1; j <= i + reach; j++) {
            if (absorb(line, i, j)) break;
        }
    }
    line_gather(line);
}

static void merge_over_any(Line *line) {
    merge_within(line, line->length);
}

static void merge_over_one(Line *line) {
    merge_within(line, 2);
}

static void merge_small_only(Line *line) {
    for (int i = 0; i < line->length; i++) {
        if (line->tiles[i].exponent < FIRST_UNCACHED_EXPONENT) absorb(line, i, i + 1);
    }
    line_gather(line);
}

static void merge_first_pair(Line *line) {
    int i = 0;
    while (i < line->length && !absorb(line, i, i + 1)) i++;
    line_gather(line);
}

static void merge_fixed_pairs(Line *line) {
    for (int i = 0; i < line->length; i += 2) absorb(line, i, i + 1);
    line_gather(line);
}

static void leave_as_it_is(Line *line) {
    (void)line;
}

static void merge_but_last_pair(Line *line) {
    for (int i = 0; i + 2 < line->length; i++) absorb(line, i, i + 1);
    line_gather(line);
}

static void merge_but_last_cells(Line *line) {
    const int size = line->length;
    line_gather(line);
    for (int i = 0; i < line->length && i + 2 < size; i++) absorb(line, i, i + 1);
}

static void merge_keeping_partner(Line *line) {
    for (int i = 0; i < line->length; i++) {
        const int exponent = line->tiles[i].exponent;
        if (exponent < BOARD_MAX_EXPONENT && absorb(line, i, i + 1)) {
            line->tiles[i + 1].exponent = (uint8_t)exponent;
        }
    }
}

static void move_but_last_cell(Line *line) {
    const int last = --line->length;
    line_gather(line);
    line_merge(line);
    while (line->length < last) line->tiles[line->length++].exponent = 0;
    line->length++;
}

const LineRule MERGE_AGAIN_ONWARDS = {line_gather, .then = merge_onwards};
const LineRule MERGE_AGAIN_WALLWARDS = {line_gather, .then = merge_wallwards};
const LineRule MERGE_AGAIN_BOTH_WAYS = {line_gather, .then = merge_both_ways};
const LineRule PAIR_FROM_FAR_END = {line_gather, .then = merge_from_far_end};
const LineRule MERGE_BEFORE_GATHER = {merge_leaving_holes, .then = line_gather};
const LineRule LEAVE_HOLES = {line_gather, .then = merge_leaving_holes};
const LineRule JUMP_OVER_ANY = {line_gather, .then = merge_over_any};
const LineRule JUMP_OVER_ONE = {line_gather, .then = merge_over_one};
const LineRule BOXED_EQUALITY = {line_gather, .then = merge_small_only};
const LineRule MERGE_IN_PLACE = {merge_leaving_holes, .then = leave_as_it_is};
const LineRule ONE_MERGE_PER_LINE = {line_gather, .then = merge_first_pair};
const LineRule FIXED_PAIRS = {line_gather, .then = merge_fixed_pairs};
const LineRule STALE_CELLS = {line_gather, .then = line_merge, .leaves_rest = true};
const LineRule NEVER_MERGE = {line_gather, .then = leave_as_it_is};
const LineRule LAST_PAIR_STAYS = {line_gather, .then = merge_but_last_pair};
const LineRule LAST_CELL_STAYS = {move_but_last_cell, .then = leave_as_it_is};
const LineRule PARTNER_STAYS = {line_gather, .then = merge_keeping_partner};
const LineRule LAST_CELLS_NEVER_MERGE = {merge_but_last_cells, .then = line_gather};
