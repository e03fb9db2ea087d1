/* Holds the SIMD kernel to the plain slide, at every size. */
#include "tiles/fast/kernel.h"

#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "tiles/lesson/generate.h"
#include "tiles/lesson/move_trace.h"

static bool same_lines(const PackedLines *a, const PackedLines *b) {
    if (a->count != b->count || a->longest != b->longest) return false;
    for (int i = 0; i < a->count; i++) {
        if (a->lengths[i] != b->lengths[i]) return false;
        if (memcmp(a->tiles[i], b->tiles[i], BOARD_MAX_SIZE) != 0) return false;
    }
    return true;
}

static int tiles_of(const Board *board, int exponent) {
    int count = 0;
    for (int cell = 0; cell < board_cell_count(board); cell++)
        count += board->cells[cell] == exponent;
    return count;
}

/* Counted from where the plain slide sends the tiles. */
static int pairs_of(Board board, Direction direction, int exponent) {
    const Board before = board;
    Motion motion;
    move_trace_motion(&board, direction, &motion);
    slide(&board, direction);
    int doubled = 0;
    for (int cell = 0; cell < board_cell_count(&board); cell++) {
        doubled += before.cells[cell] == exponent && board.cells[motion.to[cell]] != exponent;
    }
    return doubled / 2;
}

static void check_census(const Board *board, Census census, int exponent) {
    CHECK(census.tiles == tiles_of(board, exponent));
    CHECK(census.along.pairs == pairs_of(*board, LEFT, exponent));
    CHECK(census.along.pairs == pairs_of(*board, RIGHT, exponent));
    CHECK(census.across.pairs == pairs_of(*board, UP, exponent));
    CHECK(census.across.pairs == pairs_of(*board, DOWN, exponent));
}

/* The promising lines hold every tile of the value, and a preview never shows too few pairs. Of all
 * the lines, and from the start, it is exact. */
static void check_preview(const PackedLines *moving, uint32_t promising, bool from_end,
                          const PackedLines *moved, int exponent) {
    const Census after = packed_census(moved, exponent);
    const int pairs =
        after.along.pairs > after.across.pairs ? after.along.pairs : after.across.pairs;
    const Preview part = packed_preview(moving, promising, exponent);
    CHECK(part.tiles == after.tiles && part.most_pairs[from_end] >= pairs);
    const Preview whole = packed_preview(moving, (uint32_t)((1ULL << moving->count) - 1), exponent);
    const int most = whole.most_pairs[from_end];
    CHECK(most == pairs || (from_end && most == after.tiles / 2));
}

/* The board lies against the left wall. */
static void check_moves(const Board *board, int exponent) {
    PackedLines lines;
    PackedLines turned;
    PackedLines moved;
    PackedLines expected;
    packed_from_board(&lines, board, LEFT);
    const Census census = packed_census(&lines, exponent);
    check_census(board, census, exponent);
    memset(&turned, 0xAB, sizeof turned); /* nothing may depend on what was there */
    packed_turn(&lines, &turned);
    for (Direction direction = UP; direction <= RIGHT; direction++) {
        const PackedLines *moving = direction <= DOWN ? &turned : &lines;
        const bool from_end = direction == DOWN || direction == RIGHT;
        Board next = *board;
        Board other = *board;
        const bool merges = slide(&next, direction).merges > 0;
        memset(&moved, 0xAB, sizeof moved);
        const Merging merging = packed_merge(moving, from_end, &moved);
        CHECK((merging != NOTHING_MERGED) == merges);
        slide(&other, direction ^ 1);
        packed_from_board(&expected, &other, direction);
        CHECK((merging != MERGED_UNEVENLY) == same_lines(&moved, &expected));
        packed_from_board(&expected, &next, direction);
        CHECK(same_lines(&moved, &expected));
        const Pairing pairing = direction <= DOWN ? census.across : census.along;
        check_preview(moving, pairing.promising, from_end, &moved, exponent + 1);
    }
}

void test_kernel(Random *random) {
    for (int size = 1; size <= BOARD_MAX_SIZE; size++) {
        /* The whole search, with a table so small that it is always being overwritten. */
        const char *code = string_in(api_tiles_random(size, 60, 16, size), "code");
        const char *moves = string_in(api_tiles_solve(code, 7), "moves");
        CHECK(strcmp(string_in(api_tiles_solve_within(code, 7, 4096), "moves"), moves) == 0);
        const long answer = number_in(api_tiles_solve(code, 7), "answer");
        CHECK(strtol(api_tiles_answer(code, 7), NULL, 10) == answer);
        for (int round = 0; round < 40; round++) {
            const int highest = random_between(random, 1, JUDGE_MAX_EXPONENT);
            Board board;
            board_generate(&board, (BoardRecipe){size, random_between(random, 5, 140), 1, highest},
                           random);
            /* Gathered without merging, so that full lines and long runs reach the kernel. */
            for (int row = 0; row < size; row++) {
                Line line;
                line_read(&line, &board, LEFT, row);
                line_gather(&line);
                line_write_back(&line, &board, LEFT, row);
            }
            check_moves(&board, random_between(random, 1, highest));
        }
    }
}
