#include <string.h>

#include "base/require.h"
#include "base/text.h"
#include "check.h"

static const char *soup(Random *random, const char *const *pieces, int count) {
    Text text = {0};
    for (int left = random_between(random, 0, 80); left > 0; left--) {
        text_add(&text, pieces[random_between(random, 0, count - 1)]);
    }
    const char *copy = keep(text_string(&text), (int)text.length);
    text_free(&text);
    return copy;
}

static void check_moves(Random *random) {
    static const char *const PIECES[] = {
        "depth 0\n", "depth 1\n", "depth 2\n", "depth 999\n", "2 2\n0 0\n", "4 0\n0 0\n", "-3 7\n",
    };
    const char *code = string_in(api_tiles_random(2, 100, 2, 0), "code");
    const char *reply = api_tiles_traced(
        code, "depth 0\n2 2\n0 0\ndepth 1\n4 0\n0 0\ndepth 1\n0 0\n2 2\ndepth 1\n4 4\n0 0\n");
    CHECK(strcmp(string_in(reply, "verdicts"), "-yyn") == 0);
    CHECK(number_in(reply, "legalPercent") == 50);
    for (int round = 0; round < 300; round++) {
        reply = api_tiles_traced(code, soup(random, PIECES, COUNT_OF(PIECES)));
        CHECK(number_in(reply, "legalPercent") <= 100);
    }
    CHECK(is_refusal(api_tiles_traced("t", "")));
}

static void check_commands(Random *random) {
    static const char *const PIECES[] = {"01100000Z", "11111111,", "10101010", "Z", ",", "x", "1"};
    for (int round = 0; round < 300; round++) {
        const int commands = random_between(random, 0, 6);
        const int gears = random_between(random, 1, 5);
        const char *code = string_in(api_gears_random(true, gears, commands, round), "code");
        const int first = random_between(random, 0, commands);
        const char *reply = api_gears_traced(code, first, soup(random, PIECES, COUNT_OF(PIECES)));
        CHECK((int)strlen(string_in(reply, "verdicts")) <= commands - first);
        CHECK(is_refusal(api_gears_traced(code, commands + 1, "")));
    }
    CHECK(is_refusal(api_gears_traced("g", 0, "")));
}

void test_traced(Random *random) {
    check_moves(random);
    check_commands(random);
}
