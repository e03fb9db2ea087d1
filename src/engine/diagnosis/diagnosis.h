/* Finds out which faulty rule a program follows, from its answers alone. It knows no puzzle: a
 * Subject supplies the rules and the tests, and every test is a puzzle code. */
#ifndef DIAGNOSIS_DIAGNOSIS_H
#define DIAGNOSIS_DIAGNOSIS_H

#include "base/text.h"
#include "base/watcher.h"

/* A rule is one variant of one mistake. Rule 0 is the right one. */
enum { RIGHT_RULE = 0, RULES_MAX = 128 };

/* What is asked about a test. Any other letter is a closer look that the subject defines. */
enum { ASK_ANSWER = 'x' };

typedef struct {
    const char *id;
    int variants;
} MistakeName;

typedef struct {
    const char *code;
    char ask;
    int setting; /* how the program is set up: its move limit, or its scoring */
    const Watcher *watcher;
} Trial;

typedef struct {
    int mistake_count; /* mistake 0 stands for the right rule */
    MistakeName (*mistake)(int mistake);
    /* Writes what a program with this mistake says, in letters and digits. */
    void (*outcome)(int mistake, int variant, Trial trial, Text *outcome);
    const char *closer_looks; /* the letters that `ask` may be, besides ASK_ANSWER */

    /* Small tests: first the chosen ones, then an endless seeded supply. */
    int chosen_tests;
    void (*test)(int index, int setting, Text *code);
    /* The ways to make a test simpler, boldest first. A way that does not apply writes nothing;
     * past the last way it returns false. */
    bool (*simpler)(const char *code, int way, Text *simpler);
} Subject;

typedef struct {
    const Subject *subject;
    int setting;
    const Watcher *watcher;
    bool stopped;
    int rule_count;
    struct {
        int mistake;
        int variant;
        bool fits;
    } rules[RULES_MAX];
} Diagnosis;

/* Starts with every rule under suspicion. */
void diagnosis_begin(Diagnosis *diagnosis, const Subject *subject, int setting,
                     const Watcher *watcher);

void diagnosis_outcome(Diagnosis *diagnosis, int rule, const char *code, char ask, Text *outcome);
/* Clears every rule that would have said something else. */
void diagnosis_observe(Diagnosis *diagnosis, const char *code, char ask, const char *outcome);

/* Finds the test that best separates the mistakes still under suspicion, and returns what to ask
 * about it; 0 if nothing separates them. */
char diagnosis_next_test(Diagnosis *diagnosis, Text *code);
/* The same, but it never asks for a plain answer. */
char diagnosis_closer_look(Diagnosis *diagnosis, Text *code);

/* Finds a test on which the rule gives a wrong answer, and which no simpler way improves. */
bool diagnosis_counterexample(Diagnosis *diagnosis, int rule, Text *code);

#endif
