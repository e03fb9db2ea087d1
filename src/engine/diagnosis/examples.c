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

typedef struct {
    int seeded;
    int chosen;
} SmallPlace;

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
    const Watcher watcher = diagnosis_watcher(diagnosis);
    const Trial trial = {code, ASK_ANSWER, diagnosis->setting, &watcher};
    return wrong && (!accused->must_teach || subject->teaches(first, trial));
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

/* The seeded tests go before the chosen ones here, since they are smaller and shrink further. */
static bool next_small(Accused *accused, SmallPlace *place, Text *code) {
    const Subject *subject = accused->diagnosis->subject;
    const int chosen = subject->chosen_tests;
    return next_failing(accused, subject->small_test, &place->seeded, chosen + SPARE_TESTS, code) ||
           next_failing(accused, subject->small_test, &place->chosen, chosen, code);
}

/* Codes grow with their puzzle, and among equal lengths more zeros mean less to look at. */
size_t test_bulk(const char *code) {
    const size_t length = strlen(code);
    size_t total = length * UCHAR_MAX;
    for (size_t i = 0; i + CODE_CHECKSUM_DIGITS < length; i++) total += code[i] != '0';
    return total;
}

static bool smallest_of_a_few(Accused accused, Text *code) {
    enum { STARTS = 4 }; /* shrinking can stall early, so several tests get their chance */
    SmallPlace place = {.seeded = accused.diagnosis->subject->chosen_tests};
    Text test = {0};
    for (int found = 0; found < STARTS && next_small(&accused, &place, &test); found++) {
        shrink(accused.diagnosis->subject, (Judge){judge_rule, &accused, .costly = false}, &test);
        if (found == 0 || test_bulk(test.chars) < test_bulk(code->chars)) text_swap(code, &test);
        text_free(&test);
    }
    return code->length > 0;
}

bool find_counterexample(Diagnosis *diagnosis, int rule, Text *code) {
    return smallest_of_a_few((Accused){diagnosis, rule, true}, code) ||
           smallest_of_a_few((Accused){diagnosis, rule, false}, code);
}

bool find_prediction(Diagnosis *diagnosis, Predictions *predictions, Text *code) {
    enum { SECOND_SHRUNK = 2 };
    const Subject *subject = diagnosis->subject;
    Accused accused = {diagnosis, ALL_THAT_FIT, false};
    const int turn = predictions->given++;
    /* The first is likely to become the student's counterexample. */
    if (turn == 0) return smallest_of_a_few(accused, code);
    const bool shrunk = turn == SECOND_SHRUNK;
    if (!shrunk &&
        next_failing(&accused, subject->varied_test, &predictions->varied, VARIED_TESTS, code)) {
        return true;
    }
    /* The seeded tests would shrink to the first again. */
    const int chosen = subject->chosen_tests;
    if (!next_failing(&accused, subject->small_test, &predictions->chosen, chosen, code))
        return false;
    if (shrunk) shrink(subject, (Judge){judge_rule, &accused, .costly = true}, code);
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
    enum { CANDIDATES = 24 }; /* a rule that fails all of these is slow to find one for */
    while (*index < CANDIDATES && !diagnosis->stopped) {
        diagnosis->subject->small_test((*index)++, diagnosis->setting, code);
        if (all_get_right(diagnosis, text_string(code))) return true;
        text_free(code);
    }
    return false;
}
