#include <limits.h>
#include <string.h>

#include "check.h"

static const char *check_runs(bool counted, int gears, int commands, int seed) {
    const char *code = string_in(api_gears_random(counted, gears, commands, seed), "code");
    CHECK(strcmp(string_in(api_gears_describe(code), "code"), code) == 0);

    const char *run = api_gears_run(code, commands);
    CHECK(sum_in(run, "points") == number_in(run, "answer"));
    CHECK(number_in(run, "answer") <= (counted ? gears : 15));
    CHECK(!contains(run, "passes"));
    if (commands > 0) {
        /* The gears that turn alternate, so their directions nearly cancel. */
        const long turns = sum_in(api_gears_run(code, commands - 1), "turns");
        CHECK(turns >= -1 && turns <= 1);
    }
    CHECK(is_refusal(api_gears_run(code, commands + 1)));
    return code;
}

/* Only the score that the gears start with takes no command. */
static void check_targets(const char *code) {
    const char *empty_list = strstr(api_gears_targets(code), "[]");
    CHECK(empty_list && !contains(empty_list + 1, "[]"));
}

static void check_resume_and_log(void) {
    const char *code = string_in(api_gears_random(true, 2, 3, 1), "code");
    CHECK(contains(api_gears_resume(code, 2, 2, "1000000000000001"), "10000000\",\"00000001"));
    CHECK(number_in(api_gears_resume(code, 3, 0, "1111111111111111"), "answer") == 2);
    CHECK(is_refusal(api_gears_resume(code, 1, 2, "1000000000000001")));
    CHECK(is_refusal(api_gears_resume(code, 2, 1, keep("10000000", 8))));
    CHECK(is_refusal(api_gears_resume(code, 2, 1, "10000000000000010")));
    CHECK(contains(api_gears_log(code, 1, 0), "[[],[]]"));
    CHECK(!is_refusal(api_gears_log(code, 100, 100)));
    CHECK(is_refusal(api_gears_log(code, -1, 1)));
}

void test_gears(Random *random) {
    const int max_gears = (int)number_in(api_limits(), "gears");
    const int max_commands = (int)number_in(api_limits(), "commands");
    for (int seed = 0; seed < 200; seed++) {
        check_runs(true, 1 + seed % 40, random_between(random, 0, 30), seed);
    }
    for (int seed = 0; seed < 20; seed++) check_targets(check_runs(false, 4, seed, seed));
    check_resume_and_log();
    check_runs(true, 1, max_commands, 1);
    CHECK(is_refusal(api_gears_targets(check_runs(true, max_gears, 20, 1))));

    const char *largest = string_in(api_gears_random(true, max_gears, max_commands, 1), "code");
    stop_at_report(2);
    CHECK(strcmp(api_gears_run(largest, max_commands), "null") == 0);

    CHECK(is_refusal(api_gears_random(true, max_gears + 1, 1, 1)));
    CHECK(is_refusal(api_gears_random(true, 1, max_commands + 1, 1)));
    CHECK(is_refusal(api_gears_run(largest, INT_MIN)));
}
