#include <string.h>

#include "base/text.h"
#include "check.h"

typedef long Answer(const char *code, Random *random);

static long one_move_short(const char *code, Random *random) {
    (void)random;
    return number_in(api_tiles_solve(code, 4), "answer");
}

static long ignores_commands(const char *code, Random *random) {
    (void)random;
    return number_in(api_gears_run(code, 0), "answer");
}

static long any_number(const char *code, Random *random) {
    (void)code;
    return random_between(random, 0, 16);
}

/* Answers the first test that is wanted, until none is. Returns the last reply. */
static const char *follow(const char *first, Answer *answer, bool by_hand, Random *random) {
    static const char WANTED[] = "\"tests\":[\"";
    Text said = {0};
    text_add(&said, first);
    text_add(&said, " x 0");
    const char *reply = api_debug_clues(first, 5, text_string(&said), by_hand);
    for (int asked = 0; contains(reply, WANTED); asked++) {
        CHECK(asked < 150);
        const char *test = strstr(reply, WANTED) + strlen(WANTED);
        const char *code = keep(test, (int)strcspn(test, "\""));
        text_add_char(&said, ' ');
        text_add(&said, code);
        text_add(&said, " x ");
        text_add_int(&said, answer(code, random));
        reply = api_debug_clues(first, 5, text_string(&said), by_hand);
    }
    text_free(&said);
    return reply;
}

static const char *clues_from(const char *code, int move_limit, const char *outcome) {
    Text said = {0};
    text_add(&said, code);
    text_add(&said, " x ");
    text_add(&said, outcome);
    const char *reply = api_debug_clues(code, move_limit, text_string(&said), false);
    text_free(&said);
    return reply;
}

void test_clues(Random *random) {
    const char *board = string_in(api_tiles_random(4, 90, 4, 1), "code");
    const char *gears = string_in(api_gears_random(1, 500, 70, 1), "code");
    for (int by_hand = 0; by_hand < 2; by_hand++) {
        CHECK(contains(follow(board, one_move_short, by_hand, random), "below-start"));
        CHECK(contains(follow(gears, ignores_commands, by_hand, random), "\"id\""));
        CHECK(contains(follow(board, any_number, by_hand, random), "\"id\""));
        CHECK(contains(follow(gears, any_number, by_hand, random), "\"id\""));
    }
    const char *large = string_in(api_tiles_random(32, 90, 16, 1), "code");
    CHECK(contains(clues_from(large, 2, "99999999999999999999"), "above-sum"));
    CHECK(contains(clues_from(gears, 0, "n99999999999999999999"), "impossible-score"));
    CHECK(contains(clues_from(board, 64, "none"), "\"clues\":[]"));
    CHECK(is_refusal(clues_from(board, 65, "2")));
    CHECK(is_refusal(clues_from(board, 5, "two")));
    CHECK(is_refusal(api_debug_clues("", 5, "", false)));
}
