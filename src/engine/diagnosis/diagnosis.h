/* Which faulty rules a program may follow, from its answers alone. It knows no puzzle. */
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
    const Watcher *watcher;
    int setting;
    bool stopped;
    int rule_count;
    int named_count; /* the rules before the lookalikes */
    Rule rules[RULES_MAX];
} Diagnosis;

/* Starts with every rule that applies under suspicion. */
void diagnosis_begin(Diagnosis *diagnosis, const Subject *subject, int setting,
                     const Watcher *watcher);

/* The rule with this id and variant, or -1. */
int diagnosis_rule(const Diagnosis *diagnosis, const char *id, int variant);

void diagnosis_outcome(Diagnosis *diagnosis, int rule, const char *code, char ask, Text *outcome);
bool diagnosis_says(Diagnosis *diagnosis, int rule, const char *code, const char *answer);

typedef struct {
    bool clears;  /* some rules would have said something else, and no longer fit */
    bool unknown; /* for some, the test is too large to model */
} Observed;

Observed diagnosis_observe(Diagnosis *diagnosis, Observation observation);

/* What still fits, the right rule included. */
typedef struct {
    int rules;
    int mistakes; /* the lookalikes count as one */
    int first;    /* the first such rule */
} Fitting;

Fitting diagnosis_fitting(const Diagnosis *diagnosis);

/* Its own watcher, for work that is done on its behalf: stopping that stops the diagnosis. */
Watcher diagnosis_watcher(Diagnosis *diagnosis);

#endif
