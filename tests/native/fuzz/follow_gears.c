/* A gears puzzle through its run, its lesson and its targets. */
#include <string.h>

#include "exports/reply.h"
#include "fuzz.h"

enum { RUNS_PER_TARGET_SEARCH = 16 };

/* The digits of all the gears in a reply. */
static const char *teeth_in(const char *reply) {
    const char *gears = strstr(reply, "\"gears\":[");
    CHECK(gears != NULL);
    char *teeth = keep(gears, (int)strcspn(gears, "]"));
    char *end = teeth;
    for (const char *at = teeth; *at; at++) {
        if (*at == '0' || *at == '1') *end++ = *at;
    }
    *end = '\0';
    return teeth;
}

void follow_gears(const char *code, Random *random) {
    GearPuzzle puzzle;
    CHECK(gear_puzzle_from_code(&puzzle, code));
    if (random_between(random, 1, RUNS_PER_TARGET_SEARCH) == 1) {
        CHECK(is_refusal(checked(api_gears_targets(code))) == (puzzle.gear_count != SCORED_GEARS));
    }

    const int command = random_between(random, puzzle.command_count > 0, puzzle.command_count);
    const char *before = accepted(api_gears_run(code, command > 0 ? command - 1 : 0));
    const char *after = accepted(api_gears_run(code, command));
    if (is_stopped(before) || is_stopped(after)) return;
    CHECK(number_in(after, "answer") == sum_in(after, "points"));

    /* A step from the one before gives what the whole run does. */
    const char *teeth = teeth_in(before);
    const int done = command > 0 ? command - 1 : 0;
    CHECK(strcmp(accepted(api_gears_resume(code, command, done, teeth)), after) == 0);

    /* Either method's last step follows the taught rule, and shows what the fast run gives. */
    const int walking = random_between(random, 0, 1);
    const char *first = accepted(api_gears_step(code, command, teeth, walking, "", -1));
    const int count = (int)number_in(first, "count");
    accepted(
        api_gears_step(code, command, teeth, walking, "", random_between(random, 0, count - 1)));
    const char *last = accepted(api_gears_step(code, command, teeth, walking, "", count - 1));
    CHECK(strcmp(teeth_in(last), teeth_in(after)) == 0);
}
