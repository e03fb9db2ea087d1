#include "diagnosis/choice.h"

#include <string.h>

/* In outcomes worked out: what a choice may spend on a better test, and on finding any. The tests
 * that catch a program come first in the supply, so those take little. */
enum { CATCHING_EFFORT = 200, NARROWING_EFFORT = 1000, MOST_EFFORT = 2000 };

static const Observations NOTHING_ASKED;

double choice_separation(Diagnosis *diagnosis, const char *code, char ask) {
    enum { TWO_VARIANTS = 1, TWO_MISTAKES = 2 }; /* what a pair weighs */
    const Rule *rules = diagnosis->rules;
    Text outcomes[RULES_MAX] = {{0}};
    int apart = 0;
    int all = 0;
    for (int a = 0; a < diagnosis->rule_count; a++) {
        if (rules[a].fits) diagnosis_outcome(diagnosis, a, code, ask, &outcomes[a]);
        if (outcomes[a].length == 0) continue;
        const int rivals = rules[RIGHT_RULE].fits && a > RIGHT_RULE ? 1 : a;
        for (int b = 0; b < rivals; b++) {
            if (outcomes[b].length == 0 || b >= diagnosis->named_count) continue;
            const int weight = rules[a].mistake == rules[b].mistake ? TWO_VARIANTS : TWO_MISTAKES;
            all += weight;
            if (strcmp(outcomes[a].chars, outcomes[b].chars) != 0) apart += weight;
        }
    }
    for (int rule = 0; rule < diagnosis->rule_count; rule++) text_free(&outcomes[rule]);
    return apart > 0 ? (double)apart / all : 0;
}

bool choose_test(Diagnosis *diagnosis, const Observations *asked, char ask, Text *code) {
    const int rules = diagnosis_fitting(diagnosis).rules;
    const int effort = diagnosis->rules[RIGHT_RULE].fits ? CATCHING_EFFORT : NARROWING_EFFORT;
    double most = 0;
    for (int index = 0, spent = 0; rules > 1 && most < 1 && !diagnosis->stopped; index++) {
        if (spent >= (most > 0 ? effort : MOST_EFFORT)) break;
        Text test = {0};
        diagnosis->subject->small_test(index, diagnosis->setting, &test);
        if (observations_find(asked, text_string(&test)) == NOT_OBSERVED) {
            const double separated = choice_separation(diagnosis, text_string(&test), ask);
            if (separated > most) {
                most = separated;
                text_swap(code, &test);
            }
            spent += rules;
        }
        text_free(&test);
    }
    return most > 0;
}

char choose_closer_look(Diagnosis *diagnosis, Text *code) {
    /* A program that has never been wrong is not worth a closer look. */
    if (diagnosis->rules[RIGHT_RULE].fits || diagnosis_fitting(diagnosis).mistakes < 2) return 0;
    for (const char *ask = diagnosis->subject->closer_looks; *ask; ask++) {
        if (choose_test(diagnosis, &NOTHING_ASKED, *ask, code)) return *ask;
    }
    return 0;
}

bool choose_next_in_pack(Diagnosis *diagnosis, Text *code) {
    if (!choose_test(diagnosis, &NOTHING_ASKED, ASK_ANSWER, code)) return false;
    Text right = {0};
    diagnosis_outcome(diagnosis, RIGHT_RULE, text_string(code), ASK_ANSWER, &right);
    diagnosis_observe(diagnosis, (Observation){text_string(code), ASK_ANSWER, text_string(&right)});
    text_free(&right);
    return true;
}
