#include <limits.h>
#include <string.h>

#include "base/require.h"
#include "base/text.h"
#include "check.h"

static const char *const NO_SUCH_STEPS[] = {
    "x", "0", "99999999999999999999read", "1merge99999999999", "UUUUUUUUUUcall", "Udone", "\xff",
};

static const char *random_board(int size, int seed) {
    return string_in(api_tiles_random(size, 80, 16, seed), "code");
}

static void check_move(const char *code, const char *letter) {
    const int count = (int)number_in(api_move_step(code, letter, "", -1), "count");
    for (int index = 0; index < count; index += 1 + count / 30) {
        const char *name = string_in(api_move_step(code, letter, "", index), "position");
        CHECK(number_in(api_move_step(code, letter, name, -1), "index") == index);
    }
    const long total = sum_in(api_tiles_describe(code), "cells");
    CHECK(sum_in(api_move_step(code, letter, "", count - 1), "cells") == total);
    CHECK(is_refusal(api_move_step(code, letter, "", count)));
}

static void check_search(const char *code, int limit, int cuts, Random *random) {
    const long answer = number_in(api_tiles_solve(code, limit), "answer");
    const char *map = api_search_map(code, limit, cuts);
    CHECK(number_in(map, "answer") == answer);
    const int call = random_between(random, 1, (int)number_in(map, "calls"));

    const char *name = string_in(api_search_seek(code, limit, cuts, call, ""), "position");
    const char *step = api_search_step(code, limit, cuts, name);
    CHECK(number_in(step, "call") == call);
    const char *path = string_in(step, "path");
    step = api_search_step(code, limit, cuts, string_in(step, "next"));
    CHECK(strcmp(string_in(step, "back"), name) == 0);
    CHECK(strcmp(string_in(api_search_seek(code, limit, cuts, 0, path), "position"), name) == 0);
    const char *outlined = string_in(api_search_outline(code, limit), "code");
    CHECK(number_in(api_search_step(outlined, limit, cuts, "done"), "best") == answer);
}

static void check_cost(const char *code, int limit, int cuts) {
    const long answer = number_in(api_tiles_solve(code, limit), "answer");
    CHECK(number_in(api_search_cost(code, limit, cuts), "answer") == answer);
}

/* The digits of all the gears at the start, in one string. */
static const char *teeth_of(const char *code) {
    Text digits = {0};
    for (const char *at = strstr(api_gears_describe(code), "\"gears\":"); *at != ']'; at++) {
        if (*at == '0' || *at == '1') text_add_chars(&digits, at, 1);
    }
    const char *teeth = keep(digits.chars, (int)digits.length);
    text_free(&digits);
    return teeth;
}

/* The puzzle has that many commands: none or one. */
static void check_command(const char *code, int command, bool walking) {
    const char *teeth = teeth_of(code);
    const int count = (int)number_in(api_gears_step(code, command, teeth, walking, "", 0), "count");
    for (int index = 0; index < count; index += 1 + count / 12) {
        const char *step = api_gears_step(code, command, teeth, walking, "", index);
        step = api_gears_step(code, command, teeth, walking, string_in(step, "position"), -1);
        CHECK(number_in(step, "index") == index);
    }
    const long answer = number_in(api_gears_run(code, command), "answer");
    const char *last = api_gears_step(code, command, teeth, walking, "", count - 1);
    CHECK(number_in(last, "answer") == answer);
    CHECK(is_refusal(api_gears_step(code, command, teeth, walking, "", count)));
    CHECK(is_refusal(api_gears_step(code, command + 1, teeth, walking, "", 0)));
    CHECK(is_refusal(api_gears_step(code, command, teeth + 1, walking, "", 0)));
}

static void check_refusals(int max_moves) {
    const char *board = random_board(3, 1);
    const char *gears = string_in(api_gears_random(false, 4, 2, 1), "code");
    for (int i = 0; i < COUNT_OF(NO_SUCH_STEPS); i++) {
        CHECK(is_refusal(api_move_step(board, "L", NO_SUCH_STEPS[i], -1)));
        CHECK(is_refusal(api_search_step(board, 2, 0, NO_SUCH_STEPS[i])));
        CHECK(is_refusal(api_gears_step(gears, 1, teeth_of(gears), false, NO_SUCH_STEPS[i], -1)));
    }
    CHECK(is_refusal(api_move_step(board, "", "", 0)));
    CHECK(is_refusal(api_search_seek(board, 2, 0, 0, "X")));
    CHECK(is_refusal(api_search_map(board, max_moves + 1, 0)));
    CHECK(is_refusal(api_search_map(board, 2, INT_MIN)));
    CHECK(is_refusal(api_search_cost(board, 65, 0)));
    CHECK(is_refusal(api_search_cost(board, 2, 16)));
    CHECK(is_refusal(api_search_map(gears, 2, 0)));
}

void test_learn(Random *random) {
    static const char *const LETTERS[] = {"U", "D", "L", "R"};
    const int max_size = (int)number_in(api_limits(), "size");
    const int max_moves = (int)number_in(api_limits(), "lessonMoves");
    const int max_gears = (int)number_in(api_limits(), "gears");
    for (int seed = 0; seed < 56; seed++) {
        const char *board = random_board(1 + seed % 5, seed);
        check_move(board, LETTERS[seed % 4]);
        check_search(board, seed % (max_moves + 1), seed % 8, random);
        check_cost(board, seed % 8, seed % 16);
        const int commands = seed % 7 != 0;
        const char *gears = api_gears_random(true, 1 + seed % 9, commands, seed);
        check_command(string_in(gears, "code"), commands, seed % 2);
    }
    check_move(string_in(api_tiles_random(max_size, 100, 1024, 1), "code"), "D");
    check_search(random_board(max_size, 1), 3, 7, random);
    const char *longest = string_in(api_gears_random(true, max_gears, 1, 1), "code");
    check_command(longest, 1, false);
    check_command(longest, 1, true);

    for (int report = 1; report <= 21; report += 10) {
        stop_at_report(report);
        CHECK(strcmp(api_search_map(random_board(32, 1), 5, 0), "null") == 0);
        stop_at_report(report);
        CHECK(strstr(api_search_cost(random_board(8, 1), 64, 5), "\"exact\":false") != NULL);
    }
    check_refusals(max_moves);
}
