#include <stdio.h>
#include <string.h>

#include "check.h"

/* A counterexample's faulty answer must lead back to its mistake. */
static void diagnose(const char *like, const char *id, int variant, bool tiles) {
    const char *example = string_in(api_debug_counterexample(like, 5, id, variant), "code");
    const char *sides = tiles ? api_tiles_compare(example, 5, id, variant)
                              : api_gears_compare(example, id, variant);
    char said[256];
    CHECK(snprintf(said, sizeof said, "%s x %ld", example, last_number_in(sides, "answer")) > 0);
    const char *fit = api_debug_fit(like, 5, said);
    CHECK(contains(fit, id) && contains(fit, "\"allRight\":false"));
    CHECK(!is_refusal(api_debug_closer_look(like, 5, said)));
    CHECK(!is_refusal(api_debug_next_test(like, 5, said)));
    CHECK(contains(api_debug_cause(like, 5, said, true), "\"failing\":0"));
}

/* Answers every test as one gears rule would, until it is named. */
static void converse(const char *like, const char *id, bool by_hand) {
    static char said[1 << 14];
    size_t used = 0;
    said[0] = '\0';
    const char *reply;
    while (reply = api_debug_cause(like, 0, said, by_hand), !contains(reply, "\"tests\":[]")) {
        char code[128];
        CHECK(sscanf(strstr(reply, "\"tests\":["), "\"tests\":[\"%127[0-9a-v]", code) == 1);
        const long answer = last_number_in(api_gears_compare(code, id, 0), "answer");
        used += (size_t)snprintf(said + used, sizeof said - used, "%s x %ld ", code, answer);
    }
    CHECK(contains(reply, "\"cause\"") && contains(reply, id));
}

void test_debug(Random *random) {
    const char *board =
        string_in(api_tiles_random(32, 90, 16, random_between(random, 0, 999)), "code");
    const char *gears =
        string_in(api_gears_random(1, 500, 70, random_between(random, 0, 999)), "code");
    CHECK(contains(api_debug_mistakes(board), "no-copy"));
    diagnose(board, "merge-twice", 1, true);
    diagnose(board, "no-copy", 23, true);
    diagnose(board, "greedy", 11, true);
    diagnose(board, "move-count", 1, true);
    diagnose(board, "shared-backup", 2, true);
    diagnose(board, "stale-cells", 0, true);
    converse(gears, "one-direction", true);
    converse(gears, "wrong-teeth", false);
    diagnose(gears, "stale-plan", 0, false);
    diagnose(gears, "past-a-stop", 1, false);

    /* Every rule runs on a large puzzle, and on one at the highest move limit. */
    char said[4096];
    CHECK(snprintf(said, sizeof said, "%s x 1", board) > 0);
    CHECK(contains(api_debug_fit(board, 2, said), "\"mistakes\":[]"));
    CHECK(snprintf(said, sizeof said, "%s T 1", gears) > 0);
    CHECK(contains(api_debug_fit(gears, 0, said), "\"mistakes\":[]"));
    CHECK(contains(api_debug_counterexample(board, 6, "move-count", 1), "code"));

    for (int i = 0; i < 2; i++) {
        const char *code = i == 0 ? board : gears;
        CHECK(contains(api_debug_pack(code, 2), "\"tests\":[\""));
        CHECK(number_in(api_debug_hard_tests(code, 50, i), "edgeCount") > 0);
        CHECK(contains(api_debug_small_tests(code, 24, i), "\"tests\":[\""));
        CHECK(is_refusal(api_debug_small_tests(code, 1, -1)));
        CHECK(contains(api_debug_shrink(code, "nynn"), "code"));
        CHECK(is_refusal(api_debug_shrink(code, "maybe")));
        int way = 0;
        for (; contains(api_debug_simpler(code, way), "code"); way += 37) {
            CHECK(number_in(api_debug_simpler(code, way), "way") >= way);
        }
        CHECK(way > 1000);
        CHECK(is_refusal(api_debug_fit(code, 5, said)) == (i == 0));
        CHECK(is_refusal(api_debug_fit(code, 5, " x")));
        CHECK(is_refusal(api_debug_cause(code, 5, "t x", true)));
        CHECK(is_refusal(api_debug_counterexample(code, 5, "right", 0)));
    }
}
