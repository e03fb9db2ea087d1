/* The exports that list the mistakes, fit them to answers, and supply and shrink tests. */
#include <string.h>

#include "diagnosis/choice.h"
#include "diagnosis/shrink.h"
#include "exports/debug/suspects.h"
#include "exports/exports.h"
#include "exports/reply.h"

enum { MOST_TESTS = 1000 }; /* in one reply */

const char *api_debug_mistakes(const char *code) {
    Diagnosis diagnosis;
    if (!suspects_begin(&diagnosis, code, 0)) return reply_refused();
    const Rule *rules = diagnosis.rules;
    Json *json = reply_begin();
    json_array(json, "mistakes");
    for (int first = RIGHT_RULE + 1; first < diagnosis.named_count;
         first += rules[first].variants) {
        json_object(json, NULL);
        json_string(json, "id", rules[first].id);
        json_int(json, "variants", rules[first].variants);
        json_array(json, "names");
        for (int variant = 0; variant < rules[first].variants; variant++) {
            Text name = {0};
            diagnosis.subject->variant_name(first + variant, &name);
            json_take_text(json, NULL, &name);
        }
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
    return reply_end();
}

/* Opens the reply, with the member `expected`. */
static Json *observe_all(Diagnosis *diagnosis, const char *code, int move_limit, const char *list) {
    if (!suspects_begin(diagnosis, code, move_limit)) return NULL;
    Observations observations;
    Json *json = suspects_read(diagnosis->subject, list, &observations) ? reply_begin() : NULL;
    if (json) {
        json_array(json, "expected");
        for (int i = 0; i < observations.count; i++) {
            const Observation each = observations.items[i];
            diagnosis_observe(diagnosis, each);
            Text right = {0};
            diagnosis_outcome(diagnosis, RIGHT_RULE, each.code, each.ask, &right);
            json_take_text(json, NULL, &right);
        }
        json_end_array(json);
    }
    observations_free(&observations);
    return json;
}

const char *api_debug_fit(const char *code, int move_limit, const char *observations) {
    Diagnosis diagnosis;
    Json *json = observe_all(&diagnosis, code, move_limit, observations);
    if (!json) return reply_refused();
    json_bool(json, "allRight", diagnosis.rules[RIGHT_RULE].fits);
    json_array(json, "mistakes");
    json_suspects(json, &diagnosis);
    json_end_array(json);
    return diagnosis.stopped ? reply_stopped() : reply_end();
}

static const char *test_reply(char (*choose)(Diagnosis *, Text *), const char *code, int move_limit,
                              const char *observations) {
    Diagnosis diagnosis;
    Json *json = observe_all(&diagnosis, code, move_limit, observations);
    if (!json) return reply_refused();
    Text test = {0};
    const char ask = choose(&diagnosis, &test);
    if (ask) {
        json_object(json, "test");
        json_string(json, "code", text_string(&test));
        json_chars(json, "ask", &ask, 1);
        json_array(json, "outcomes");
        for (int rule = 0; rule < diagnosis.rule_count; rule++) {
            if (!diagnosis.rules[rule].fits) continue;
            Text outcome = {0};
            diagnosis_outcome(&diagnosis, rule, text_string(&test), ask, &outcome);
            json_take_text(json, NULL, &outcome);
        }
        json_end_array(json);
        json_end_object(json);
    }
    text_free(&test);
    return diagnosis.stopped ? reply_stopped() : reply_end();
}

/* For outside programs, whose dialogue ends when one mistake is left. */
static char choose_question(Diagnosis *diagnosis, Text *code) {
    if (diagnosis_fitting(diagnosis).mistakes < 2) return 0;
    if (choose_test(diagnosis, &(Observations){0}, ASK_ANSWER, code)) return ASK_ANSWER;
    return choose_closer_look(diagnosis, code);
}

const char *api_debug_next_test(const char *code, int move_limit, const char *observations) {
    return test_reply(choose_question, code, move_limit, observations);
}

const char *api_debug_closer_look(const char *code, int move_limit, const char *observations) {
    return test_reply(choose_closer_look, code, move_limit, observations);
}

const char *api_debug_pack(const char *code, int move_limit) {
    Diagnosis diagnosis;
    if (!suspects_begin(&diagnosis, code, move_limit)) return reply_refused();
    Json *json = reply_begin();
    json_array(json, "tests");
    Text test = {0};
    while (choose_next_in_pack(&diagnosis, &test)) json_take_text(json, NULL, &test);
    json_end_array(json);
    return diagnosis.stopped ? reply_stopped() : reply_end();
}

const char *api_debug_small_tests(const char *code, int count, int seed) {
    enum { HIGHEST_SEED = 1 << 30 };
    Diagnosis diagnosis;
    if (!suspects_begin(&diagnosis, code, 0) || !in_range(count, 0, MOST_TESTS) ||
        !in_range(seed, 0, HIGHEST_SEED)) {
        return reply_refused();
    }
    const Subject *subject = diagnosis.subject;
    Json *json = reply_begin();
    json_array(json, "tests");
    for (int i = 0; i < count; i++) {
        Text test = {0};
        subject->small_test(subject->chosen_tests + seed + i, diagnosis.setting, &test);
        json_take_text(json, NULL, &test);
    }
    json_end_array(json);
    return reply_end();
}

const char *api_debug_hard_tests(const char *code, int random_count, int seed) {
    Diagnosis diagnosis;
    if (!suspects_begin(&diagnosis, code, 0) || !in_range(random_count, 0, MOST_TESTS)) {
        return reply_refused();
    }
    const Subject *subject = diagnosis.subject;
    Random random = random_seeded((uint32_t)seed);
    Json *json = reply_begin();
    json_int(json, "edgeCount", subject->edge_tests);
    json_int(json, "largeCount", subject->large_tests);
    json_array(json, "tests");
    for (int index = 0; index < subject->edge_tests + random_count; index++) {
        Text test = {0};
        subject->hard_test(index, diagnosis.setting, &random, &test);
        json_take_text(json, NULL, &test);
    }
    json_end_array(json);
    return reply_end();
}

const char *api_debug_simpler(const char *code, int first_way) {
    const Subject *subject = subject_of(code);
    if (!subject || first_way < 0) return reply_refused();
    Json *json = reply_begin();
    Text simpler = {0};
    for (int way = first_way; subject->simpler(code, way, &simpler); way++) {
        if (simpler.length == 0) continue;
        json_take_text(json, "code", &simpler);
        json_int(json, "way", way);
        break;
    }
    return reply_end();
}

const char *api_debug_shrink(const char *code, const char *verdicts) {
    const Subject *subject = subject_of(code);
    if (!subject || strspn(verdicts, "yn") != strlen(verdicts)) return reply_refused();
    Json *json = reply_begin();
    Text test = {0};
    if (shrink_next_test(subject, code, verdicts, &test)) json_take_text(json, "code", &test);
    return reply_end();
}
