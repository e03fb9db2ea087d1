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
        const char *text = soup(random, PIECES, COUNT_OF(PIECES));
        const char *origins = round % 2 ? text : soup(random, PIECES, COUNT_OF(PIECES));
        const char *token = string_in(api_tiles_unrestored(code, 5, text, origins), "token");
        CHECK(!*token || !is_refusal(api_tiles_seen(token)));
    }
    CHECK(is_refusal(api_tiles_traced("t", "")));
}

/* The second move starts from the result of the first. */
static void check_restoring(void) {
    const char *code = string_in(api_tiles_random(2, 100, 2, 0), "code");
    const char *text = "depth 0\n2 2\n2 2\ndepth 1\n4 0\n4 0\ndepth 1\n8 0\n0 0\n";
    const char *origins = "depth 0\n2 2\n2 2\ndepth 1\n2 2\n2 2\ndepth 1\n4 0\n4 0\n";
    const char *seen =
        api_tiles_seen(string_in(api_tiles_unrestored(code, 5, text, origins), "token"));
    CHECK(contains(seen, "\"started\":[[4,0],[4,0]]") && contains(seen, "\"direction\":\"U\""));
    CHECK(!*string_in(api_tiles_unrestored(code, 5, origins, origins), "token"));
    CHECK(is_refusal(api_tiles_unrestored(code, -1, text, origins)));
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
        reply = api_gears_describe(string_in(api_gears_marked(code), "code"));
        CHECK(!contains(reply, "00000000") && !contains(reply, "10101010"));
    }
    CHECK(is_refusal(api_gears_traced("g", 0, "")));
    CHECK(is_refusal(api_gears_marked("g")));
}

void test_traced(Random *random) {
    check_moves(random);
    check_restoring();
    check_commands(random);
}
