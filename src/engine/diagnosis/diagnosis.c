#include "diagnosis/diagnosis.h"

#include <limits.h>
#include <string.h>

#include "base/code.h"
#include "base/require.h"
#include "diagnosis/shrink.h"

enum { SPARE_TESTS = 400 };

void diagnosis_begin(Diagnosis *diagnosis, const Subject *subject, int setting,
                     const Watcher *watcher) {
    *diagnosis = (Diagnosis){.subject = subject, .setting = setting, .watcher = watcher};
    Rule *rules = diagnosis->rules;
    for (int rule = 0, first = 0; subject->mistake(rule); diagnosis->rule_count = ++rule) {
        REQUIRE(rule < RULES_MAX);
        const char *id = subject->mistake(rule);
        if (rule > 0 && strcmp(id, rules[first].id) != 0) first = rule;
        rules[rule] = (Rule){id, .mistake = first, .variant = rule - first, .fits = true};
        for (int each = first; each <= rule; each++) rules[each].variants = rule - first + 1;
    }
}

int diagnosis_rule(const Diagnosis *diagnosis, const char *id, int variant) {
    for (int rule = 0; rule < diagnosis->rule_count; rule++) {
        const Rule *each = &diagnosis->rules[rule];
        if (each->variant == variant && strcmp(each->id, id) == 0) return rule;
    }
    return -1;
}

void diagnosis_outcome(Diagnosis *diagnosis, int rule, const char *code, char ask, Text *outcome) {
    if (diagnosis->stopped) return;
    const Trial trial = {code, ask, diagnosis->setting, diagnosis->watcher};
    diagnosis->subject->outcome(rule, trial, outcome);
    diagnosis->stopped =
        watcher_says_stop(diagnosis->watcher, (double)rule / diagnosis->rule_count);
}

void diagnosis_observe(Diagnosis *diagnosis, const char *code, char ask, const char *outcome) {
    for (int rule = 0; rule < diagnosis->rule_count; rule++) {
        if (!diagnosis->rules[rule].fits) continue;
        Text predicted = {0};
        diagnosis_outcome(diagnosis, rule, code, ask, &predicted);
        diagnosis->rules[rule].fits = strcmp(text_string(&predicted), outcome) == 0;
        text_free(&predicted);
    }
}

/* How many pairs of rules from different mistakes the test tells apart. While the right rule still
 * fits, the aim is to catch the program out, so only pairs with that rule count. A pair weighs less
 * the more variants its mistakes have, or those with 24 direction orders would decide alone. */
static double separation(Diagnosis *diagnosis, const char *code, char ask) {
    Text outcomes[RULES_MAX] = {{0}};
    double weights[RULES_MAX] = {0};
    double total = 0;
    for (int a = 0; a < diagnosis->rule_count; a++) {
        if (!diagnosis->rules[a].fits) continue;
        diagnosis_outcome(diagnosis, a, code, ask, &outcomes[a]);
        weights[a] = 1.0 / diagnosis->rules[a].variants;
        const int rivals = diagnosis->rules[RIGHT_RULE].fits ? 1 : a;
        for (int b = 0; b < rivals; b++) {
            if (diagnosis->rules[a].mistake != diagnosis->rules[b].mistake &&
                strcmp(text_string(&outcomes[a]), text_string(&outcomes[b])) != 0) {
                total += weights[a] * weights[b];
            }
        }
    }
    for (int rule = 0; rule < diagnosis->rule_count; rule++) text_free(&outcomes[rule]);
    return total;
}

/* The best of the chosen tests; failing those, the first spare one that separates anything. */
static bool best_test(Diagnosis *diagnosis, char ask, Text *best) {
    const Subject *subject = diagnosis->subject;
    double most = 0;
    for (int index = 0; index < subject->chosen_tests + SPARE_TESTS; index++) {
        if (diagnosis->stopped || (index >= subject->chosen_tests && most > 0)) break;
        Text code = {0};
        subject->small_test(index, diagnosis->setting, &code);
        const double separated = separation(diagnosis, text_string(&code), ask);
        if (separated > most) {
            most = separated;
            text_swap(best, &code);
        }
        text_free(&code);
    }
    return most > 0;
}

static bool several_mistakes_fit(const Diagnosis *diagnosis) {
    int first = -1;
    for (int rule = 0; rule < diagnosis->rule_count; rule++) {
        if (!diagnosis->rules[rule].fits) continue;
        if (first >= 0 && diagnosis->rules[rule].mistake != first) return true;
        first = diagnosis->rules[rule].mistake;
    }
    return false;
}

char diagnosis_next_test(Diagnosis *diagnosis, Text *code) {
    if (!several_mistakes_fit(diagnosis)) return 0;
    if (best_test(diagnosis, ASK_ANSWER, code)) return ASK_ANSWER;
    return diagnosis_closer_look(diagnosis, code);
}

char diagnosis_closer_look(Diagnosis *diagnosis, Text *code) {
    /* A program that has never been wrong is not worth a closer look. */
    if (diagnosis->rules[RIGHT_RULE].fits || !several_mistakes_fit(diagnosis)) return 0;
    for (const char *ask = diagnosis->subject->closer_looks; *ask; ask++) {
        if (best_test(diagnosis, *ask, code)) return *ask;
    }
    return 0;
}

bool diagnosis_next_in_pack(Diagnosis *diagnosis, Text *code) {
    if (!diagnosis_next_test(diagnosis, code)) return false;
    Text right = {0};
    diagnosis_outcome(diagnosis, RIGHT_RULE, text_string(code), ASK_ANSWER, &right);
    diagnosis_observe(diagnosis, text_string(code), ASK_ANSWER, text_string(&right));
    text_free(&right);
    return true;
}

typedef struct {
    Diagnosis *diagnosis;
    int rule;
} Accused;

static Verdict judge_rule(void *context, const Text *test) {
    const Accused *accused = context;
    Text right = {0};
    Text faulty = {0};
    diagnosis_outcome(accused->diagnosis, RIGHT_RULE, text_string(test), ASK_ANSWER, &right);
    diagnosis_outcome(accused->diagnosis, accused->rule, text_string(test), ASK_ANSWER, &faulty);
    const bool differ = strcmp(text_string(&right), text_string(&faulty)) != 0;
    text_free(&right);
    text_free(&faulty);
    if (accused->diagnosis->stopped) return VERDICT_UNKNOWN;
    return differ ? VERDICT_FAILS : VERDICT_PASSES;
}

/* Codes grow with their puzzle, and among equal lengths more zeros mean less to look at. */
static size_t bulk(const Text *code) {
    size_t total = code->length * UCHAR_MAX;
    for (size_t i = 0; i + CODE_CHECKSUM_DIGITS < code->length; i++) total += code->chars[i] != '0';
    return total;
}

bool diagnosis_counterexample(Diagnosis *diagnosis, int rule, Text *code) {
    enum { STARTS = 4 }; /* shrinking can stall early, so several tests get their chance */
    const Subject *subject = diagnosis->subject;
    Accused accused = {diagnosis, rule};
    int found = 0;
    for (int index = 0; index < subject->chosen_tests + SPARE_TESTS && found < STARTS; index++) {
        if (index >= subject->chosen_tests && found > 0) break;
        Text test = {0};
        subject->small_test(index, diagnosis->setting, &test);
        if (judge_rule(&accused, &test) == VERDICT_FAILS) {
            shrink(subject, (Judge){judge_rule, &accused, .costly = false}, &test);
            if (found++ == 0 || bulk(&test) < bulk(code)) text_swap(code, &test);
        }
        text_free(&test);
    }
    return found > 0;
}
