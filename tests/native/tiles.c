#include <limits.h>
#include <string.h>

#include "check.h"
#include "exports/reply.h"
#include "tiles/search.h"

static const char *random_board(Random *random, int size) {
    const int percent_full = random_between(random, 0, 100);
    const int highest_tile = 1 << random_between(random, 1, 10);
    const int seed = random_between(random, 0, 1000000);
    return string_in(api_tiles_random(size, percent_full, highest_tile, seed), "code");
}

static void check_replays(const char *code, const char *solution) {
    const long answer = number_in(solution, "answer");
    const char *frames = api_tiles_play(code, string_in(solution, "moves"));
    CHECK(last_number_in(frames, "largest") == answer);
    CHECK(last_sum_in(frames, "cells") == sum_in(frames, "cells"));
}

static void check_solves(const char *code, int limit) {
    const char *solution = api_tiles_solve(code, limit);
    const long answer = number_in(solution, "answer");
    CHECK(contains(solution, "\"exact\":true"));
    check_replays(code, solution);

    Board board;
    CHECK(board_from_code(&board, code));
    CHECK(answer == tile_value(search_largest(&board, limit)));
    CHECK(answer == number_in(api_search_map(code, limit, 0), "answer"));

    const char *first_moves = api_tiles_first_moves(code, limit);
    long best = 0;
    for (const char *letter = "UDLR"; *letter; letter++) {
        const long after = number_in(first_moves, keep(letter, 1));
        if (after > best) best = after;
    }
    CHECK(best == answer);

    const char *tally = api_tiles_tally(code, limit);
    CHECK(number_in(tally, "sequences") == 1 << (2 * limit));
    CHECK(number_in(tally, "reaching") >= 1);
}

static void check_longest_play(const char *code, int move_limit, Random *random) {
    char letters[100] = {0};
    for (int i = 0; i < move_limit; i++) letters[i] = "UDLR"[random_between(random, 0, 3)];
    const char *frames = api_tiles_play(code, letters);
    CHECK(last_sum_in(frames, "cells") == sum_in(frames, "cells"));
    letters[move_limit] = 'U';
    CHECK(is_refusal(api_tiles_play(code, letters)));
}

static void check_stops(int size, int move_limit) {
    const char *code = string_in(api_tiles_random(size, 100, 1024, 1), "code");
    stop_at_report(20);
    const char *solution = api_tiles_solve(code, move_limit);
    CHECK(contains(solution, "\"exact\":false"));
    check_replays(code, solution);
    stop_at_report(3);
    CHECK(contains(api_tiles_first_moves(code, move_limit), "\"exact\":false"));
    stop_at_report(1);
    CHECK(strcmp(api_tiles_tally(code, 6), "null") == 0);
}

void test_tiles(Random *random) {
    const int max_size = (int)number_in(api_limits(), "size");
    const int max_moves = (int)number_in(api_limits(), "moves");
    for (int size = 1; size <= max_size; size++) {
        const char *code = random_board(random, size);
        CHECK(number_in(api_tiles_describe(code), "size") == size);
        CHECK(contains(api_tiles_beyond_judge(code), "\"size\"") == (size > 20));
        check_solves(code, 3);
        check_longest_play(code, max_moves, random);
    }
    for (int i = 0; i < 200; i++) check_solves(random_board(random, 1 + i % 5), 1 + i % 6);
    const char *small = random_board(random, 2);
    check_replays(small, api_tiles_solve(small, max_moves));
    check_stops(max_size, max_moves);

    CHECK(is_refusal(api_tiles_random(max_size + 1, 50, 8, 1)));
    CHECK(is_refusal(api_tiles_random(4, 50, INT_MIN, 1)));
    CHECK(is_refusal(api_tiles_solve(small, max_moves + 1)));
    CHECK(is_refusal(api_tiles_first_moves(small, INT_MIN)));
    CHECK(is_refusal(api_tiles_tally(small, INT_MAX)));
}
