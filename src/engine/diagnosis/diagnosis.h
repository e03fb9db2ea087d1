/* Finds out which faulty rule a program follows, from its answers alone. It knows no puzzle. */
#ifndef DIAGNOSIS_DIAGNOSIS_H
#define DIAGNOSIS_DIAGNOSIS_H

#include "diagnosis/subject.h"

typedef struct {
    const char *id; /* of its mistake */
    int mistake;    /* the same as a number: that of the mistake's first rule */
    int variant;    /* from 0 within the mistake, as links number it */
    int variants;   /* how many the mistake has */
    bool fits;
} Rule;

typedef struct {
    const Subject *subject;
    int setting;
    const Watcher *watcher;
    bool stopped;
    int rule_count;
    Rule rules[RULES_MAX];
} Diagnosis;

/* Starts with every rule under suspicion. */
void diagnosis_begin(Diagnosis *diagnosis, const Subject *subject, int setting,
                     const Watcher *watcher);

/* The rule with this id and variant, or -1. */
int diagnosis_rule(const Diagnosis *diagnosis, const char *id, int variant);

void diagnosis_outcome(Diagnosis *diagnosis, int rule, const char *code, char ask, Text *outcome);
/* Clears every rule that would have said something else. */
void diagnosis_observe(Diagnosis *diagnosis, const char *code, char ask, const char *outcome);

/* Finds the test that best separates the mistakes still under suspicion, and returns what to ask
 * about it; 0 if nothing separates them. */
char diagnosis_next_test(Diagnosis *diagnosis, Text *code);
/* The same, but it never asks for a plain answer. */
char diagnosis_closer_look(Diagnosis *diagnosis, Text *code);

/* The next test that a right program would be asked, taken as passed. Between them, these tests
 * expose every mistake. Returns false when none is left. */
bool diagnosis_next_in_pack(Diagnosis *diagnosis, Text *code);

/* Finds a test on which the rule gives a wrong answer, and which no simpler way improves. */
bool diagnosis_counterexample(Diagnosis *diagnosis, int rule, Text *code);

#endif
