/* A puzzle as a test that a student's program has answered. */
#include <string.h>

#include "base/text.h"
#include "exports/debug/suspects.h"
#include "fuzz.h"
#include "tiles/code.h"

/* The calls that choose tests depend little on the puzzle, and cost the most. */
enum { RUNS_PER_CHOICE = 24 };

static void choose_tests(const char *code, int move_limit, const char *said, Random *random) {
    const char *reply = random_between(random, 0, 1)
                            ? accepted(api_debug_next_test(code, move_limit, said))
                            : accepted(api_debug_closer_look(code, move_limit, said));
    if (contains(reply, "\"test\":")) CHECK(subject_of(string_in(reply, "code")) != NULL);
    accepted(api_debug_cause(code, move_limit, said, random_between(random, 0, 1)));
    accepted(api_debug_clues(code, move_limit, said, random_between(random, 0, 1)));
    accepted(api_debug_pack(code, move_limit));
    accepted(api_debug_small_tests(code, 1, random_between(random, 0, INT16_MAX)));
    accepted(api_debug_hard_tests(code, 1, random_between(random, 0, INT16_MAX)));
}

/* The answer that a mistake gives must keep that mistake among the suspects. */
static void blame(const char *code, int move_limit, Random *random) {
    const char *listed = accepted(api_debug_mistakes(code));
    Diagnosis diagnosis;
    CHECK(suspects_begin(&diagnosis, code, move_limit));
    const Rule rule = diagnosis.rules[random_between(random, 1, diagnosis.named_count - 1)];
    if (!rule.fits) return; /* it does not apply in this setting */
    CHECK(contains(listed, rule.id));
    const int variant = rule.variant;
    const char *sides =
        checked(code[0] == BOARD_CODE_KIND ? api_tiles_compare(code, move_limit, rule.id, variant)
                                           : api_gears_compare(code, rule.id, variant));
    if (is_refusal(sides) || is_stopped(sides)) return; /* too long to show */

    Text said = {0};
    text_add(&said, code);
    text_add(&said, " x ");
    text_add_int(&said, last_number_in(sides, "answer"));
    const char *fit = accepted(api_debug_fit(code, move_limit, said.chars));
    CHECK(is_stopped(fit) || contains(fit, rule.id));
    if (random_between(random, 1, RUNS_PER_CHOICE) == 1) {
        choose_tests(code, move_limit, said.chars, random);
        accepted(api_debug_counterexample(code, move_limit, rule.id, variant));
    }
    text_free(&said);
}

static void simplify(const char *code, Random *random) {
    accepted(api_debug_shrink(code, "nyny"));
    const int way = random_between(random, 0, (int)strlen(code));
    const char *reply = accepted(api_debug_simpler(code, way));
    if (!contains(reply, "\"code\":")) return;
    const char *simpler = string_in(reply, "code");
    CHECK(subject_of(simpler) == subject_of(code) && strcmp(simpler, code) != 0);
}

void follow_debug(const char *code, Random *random) {
    simplify(code, random);
    blame(code, random_between(random, 0, 2), random);
}
