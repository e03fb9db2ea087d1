/* A board through the solver and its two lessons. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "tiles/lesson/backtrack.h"

enum { SMALL_SIZE = 4 };

static void solve(const char *code, int move_limit) {
    const char *solution = accepted(api_tiles_solve(code, move_limit));
    const char *moves = string_in(solution, "moves");
    CHECK((int)strlen(moves) <= move_limit);
    const char *played = accepted(api_tiles_play(code, moves));
    CHECK(last_number_in(played, "largest") == number_in(solution, "answer"));
    CHECK(last_sum_in(played, "cells") == sum_in(played, "cells"));
}

static void first_moves(const char *code, int move_limit, long answer) {
    const char *first = accepted(api_tiles_first_moves(code, move_limit));
    long best = 0;
    for (const char *letter = "UDLR"; *letter; letter++) {
        const long reached = number_in(first, keep(letter, 1));
        if (reached > best) best = reached;
    }
    CHECK(contains(first, "\"exact\":true") ? best == answer : best <= answer);
}

static void move_lesson(const char *code, Random *random) {
    const char *letter = keep(&"UDLR"[random_between(random, 0, 3)], 1);
    const int count = (int)number_in(accepted(api_move_step(code, letter, "", -1)), "count");
    const char *step =
        accepted(api_move_step(code, letter, "", random_between(random, 0, count - 1)));
    CHECK(strcmp(api_move_step(code, letter, string_in(step, "position"), -1), step) == 0);
}

static void search_lesson(const char *code, int move_limit, long answer, Random *random) {
    const int cuts = random_between(random, 0, STEPPED_CUTS);
    const char *map = accepted(api_search_map(code, move_limit, cuts));
    if (is_stopped(map)) return;
    CHECK(number_in(map, "answer") == answer);
    const int call = random_between(random, 1, (int)number_in(map, "calls"));
    const char *found = accepted(api_search_seek(code, move_limit, cuts, call, ""));
    const char *step =
        accepted(api_search_step(code, move_limit, cuts, string_in(found, "position")));
    CHECK(number_in(step, "call") == call && number_in(step, "best") <= answer);

    const char *path = string_in(step, "path");
    const char *near = accepted(api_search_seek(code, move_limit, cuts, 0, path));
    CHECK(same_string(api_search_step(code, move_limit, cuts, string_in(near, "position")), "path",
                      path));
    const char *tally = accepted(api_tiles_tally(code, move_limit));
    CHECK(is_stopped(tally) || number_in(tally, "reaching") > 0);
}

void follow_board(const char *code, int size, Random *random) {
    const bool small = size <= SMALL_SIZE;
    const int move_limit = random_between(random, 1, small ? 3 : 2);
    const long answer = number_in(api_tiles_solve(code, move_limit), "answer");
    CHECK(strtol(api_tiles_answer(code, move_limit), NULL, 10) == answer);
    switch (random_between(random, 0, 3)) {
    case 0: solve(code, random_between(random, 0, small ? 12 : 5)); break;
    case 1: first_moves(code, move_limit, answer); break;
    case 2: move_lesson(code, random); break;
    default: search_lesson(code, move_limit, answer, random);
    }
}
