#include "diagnosis/examples.h"

#include <limits.h>
#include <string.h>

#include "base/code.h"
#include "diagnosis/shrink.h"

enum { SPARE_TESTS = 400, VARIED_TESTS = 200, ALL_THAT_FIT = -1 };

typedef struct {
    Diagnosis *diagnosis;
    int rule; /* or ALL_THAT_FIT */
    bool must_teach;
} Accused;

static bool fails(const Accused *accused, const char *code) {
    Diagnosis *diagnosis = accused->diagnosis;
    const Subject *subject = diagnosis->subject;
    const bool all = accused->rule == ALL_THAT_FIT;
    if (all && subject->special_cased && subject->special_cased(code)) return false;

    const int first = all ? diagnosis_fitting(diagnosis).first : accused->rule;
    Text faulty = {0};
    diagnosis_outcome(diagnosis, first, code, ASK_ANSWER, &faulty);
    bool wrong = faulty.length > 0 && !diagnosis_says(diagnosis, RIGHT_RULE, code, faulty.chars);
    for (int rule = first + 1; all && wrong && rule < diagnosis->rule_count; rule++) {
        if (diagnosis->rules[rule].fits)
            wrong = diagnosis_says(diagnosis, rule, code, faulty.chars);
    }
    text_free(&faulty);
    return wrong && (!accused->must_teach || subject->teaches(first, code, diagnosis->setting));
}

static Verdict judge_rule(void *context, const Text *test) {
    const Accused *accused = context;
    const bool failed = fails(accused, text_string(test));
    if (accused->diagnosis->stopped) return VERDICT_UNKNOWN;
    return failed ? VERDICT_FAILS : VERDICT_PASSES;
}

/* Moves `index` past the next test of the supply that the accused fails. */
static bool next_failing(Accused *accused, Supply *supply, int *index, int end, Text *code) {
    while (*index < end && !accused->diagnosis->stopped) {
        supply((*index)++, accused->diagnosis->setting, code);
        if (judge_rule(accused, code) == VERDICT_FAILS) return true;
        text_free(code);
    }
    return false;
}

static bool next_small(Accused *accused, int *index, Text *code) {
    const Subject *subject = accused->diagnosis->subject;
    const int end = subject->chosen_tests + SPARE_TESTS;
    return next_failing(accused, subject->small_test, index, end, code);
}

/* Codes grow with their puzzle, and among equal lengths more zeros mean less to look at. */
size_t test_bulk(const char *code) {
    const size_t length = strlen(code);
    size_t total = length * UCHAR_MAX;
    for (size_t i = 0; i + CODE_CHECKSUM_DIGITS < length; i++) total += code[i] != '0';
    return total;
}

static bool smallest_of_a_few(Accused accused, Text *code) {
    enum { STARTS = 6 }; /* shrinking can stall early, so several tests get their chance */
    Text test = {0};
    for (int found = 0, index = 0; found < STARTS && next_small(&accused, &index, &test); found++) {
        shrink(accused.diagnosis->subject, (Judge){judge_rule, &accused, .costly = false}, &test);
        if (found == 0 || test_bulk(test.chars) < test_bulk(code->chars)) text_swap(code, &test);
        text_free(&test);
    }
    return code->length > 0;
}

bool find_counterexample(Diagnosis *diagnosis, int rule, Text *code) {
    if (diagnosis->subject->teaches && smallest_of_a_few((Accused){diagnosis, rule, true}, code)) {
        return true;
    }
    return smallest_of_a_few((Accused){diagnosis, rule, false}, code);
}

bool find_prediction(Diagnosis *diagnosis, Predictions *predictions, Text *code) {
    enum { MOST_SHRUNK = 2 }; /* soon they all shrink to the same few */
    const Subject *subject = diagnosis->subject;
    Accused accused = {diagnosis, ALL_THAT_FIT, false};
    const int turn = predictions->given++;
    const bool shrunk = turn % 2 == 0 && turn < 2 * MOST_SHRUNK;
    if (!shrunk && next_failing(&accused, subject->varied_test, &predictions->varied_index,
                                VARIED_TESTS, code)) {
        return true;
    }
    if (!next_small(&accused, &predictions->small_index, code)) return false;
    if (shrunk) {
        shrink(subject, (Judge){judge_rule, &accused, .costly = true}, code);
    }
    return true;
}

static bool all_get_right(Diagnosis *diagnosis, const char *code) {
    Text right = {0};
    diagnosis_outcome(diagnosis, RIGHT_RULE, code, ASK_ANSWER, &right);
    bool all = true;
    for (int rule = 0; all && rule < diagnosis->rule_count; rule++) {
        if (diagnosis->rules[rule].fits) {
            all = diagnosis_says(diagnosis, rule, code, text_string(&right));
        }
    }
    text_free(&right);
    return all;
}

bool find_control(Diagnosis *diagnosis, int *index, Text *code) {
    while (*index < diagnosis->subject->chosen_tests && !diagnosis->stopped) {
        diagnosis->subject->small_test((*index)++, diagnosis->setting, code);
        if (all_get_right(diagnosis, text_string(code))) return true;
        text_free(code);
    }
    return false;
}
