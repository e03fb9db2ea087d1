#include "diagnosis/diagnosis.h"

#include <string.h>

#include "base/require.h"

void diagnosis_begin(Diagnosis *diagnosis, const Subject *subject, int setting,
                     const Watcher *watcher) {
    *diagnosis = (Diagnosis){.subject = subject, .setting = setting, .watcher = watcher};
    Rule *rules = diagnosis->rules;
    for (int rule = 0, first = 0; subject->mistake(rule); diagnosis->rule_count = ++rule) {
        REQUIRE(rule < RULES_MAX);
        const char *id = subject->mistake(rule);
        if (strcmp(id, LOOKALIKE) != 0) diagnosis->named_count = rule + 1;
        if (rule > 0 && strcmp(id, rules[first].id) != 0) first = rule;
        const bool fits = rule == RIGHT_RULE || subject->applies(rule, setting);
        rules[rule] = (Rule){id, .mistake = first, .variant = rule - first, .fits = fits};
        for (int each = first; each <= rule; each++) rules[each].variants = rule - first + 1;
    }
}

int diagnosis_rule(const Diagnosis *diagnosis, const char *id, int variant) {
    for (int rule = 0; rule < diagnosis->named_count; rule++) {
        const Rule *each = &diagnosis->rules[rule];
        if (each->variant == variant && strcmp(each->id, id) == 0) return rule;
    }
    return -1;
}

static bool has_to_stop(void *context, double done) {
    Diagnosis *diagnosis = context;
    diagnosis->stopped = diagnosis->stopped || watcher_says_stop(diagnosis->watcher, done);
    return diagnosis->stopped;
}

Watcher diagnosis_watcher(Diagnosis *diagnosis) {
    return (Watcher){has_to_stop, diagnosis};
}

void diagnosis_outcome(Diagnosis *diagnosis, int rule, const char *code, char ask, Text *outcome) {
    if (diagnosis->stopped) return;
    const Watcher watcher = diagnosis_watcher(diagnosis);
    diagnosis->subject->outcome(rule, (Trial){code, ask, diagnosis->setting, &watcher}, outcome);
    has_to_stop(diagnosis, (double)rule / diagnosis->rule_count);
}

bool diagnosis_says(Diagnosis *diagnosis, int rule, const char *code, const char *answer) {
    Text said = {0};
    diagnosis_outcome(diagnosis, rule, code, ASK_ANSWER, &said);
    const bool same = strcmp(text_string(&said), answer) == 0;
    text_free(&said);
    return same;
}

Observed diagnosis_observe(Diagnosis *diagnosis, Observation observation) {
    Observed observed = {0};
    for (int rule = 0; rule < diagnosis->rule_count; rule++) {
        if (!diagnosis->rules[rule].fits) continue;
        Text said = {0};
        diagnosis_outcome(diagnosis, rule, observation.code, observation.ask, &said);
        if (said.length == 0) {
            observed.unknown = true;
        } else if (strcmp(said.chars, observation.outcome) != 0) {
            diagnosis->rules[rule].fits = false;
            observed.clears = true;
        }
        text_free(&said);
    }
    return observed;
}

Fitting diagnosis_fitting(const Diagnosis *diagnosis) {
    Fitting fitting = {0};
    for (int rule = 0, mistake = -1; rule < diagnosis->rule_count; rule++) {
        if (!diagnosis->rules[rule].fits) continue;
        if (fitting.rules++ == 0) fitting.first = rule;
        fitting.mistakes += diagnosis->rules[rule].mistake != mistake;
        mistake = diagnosis->rules[rule].mistake;
    }
    return fitting;
}
