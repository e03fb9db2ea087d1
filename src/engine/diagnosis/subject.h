/* What a puzzle supplies so that programs for it can be diagnosed: its rules, right and faulty, and
 * its tests. Every test is a puzzle code. */
#ifndef DIAGNOSIS_SUBJECT_H
#define DIAGNOSIS_SUBJECT_H

#include "base/random.h"
#include "base/text.h"
#include "base/watcher.h"
#include "diagnosis/observations.h"

/* A rule is one variant of one mistake. Rule 0 is the right one. */
enum { RIGHT_RULE = 0, RULES_MAX = 128 };

typedef struct {
    const char *code;
    char ask;
    int setting; /* how the program is set up: its move limit, or its scoring */
    const Watcher *watcher;
} Trial;

typedef struct {
    /* The id of a rule's mistake; NULL past the last rule. A mistake's variants stand together. */
    const char *(*mistake)(int rule);
    void (*variant_name)(int rule, Text *name);
    /* Writes what a program that follows this rule says, in letters and digits. */
    void (*outcome)(int rule, Trial trial, Text *outcome);
    const char *closer_looks; /* the letters that `ask` may be, besides ASK_ANSWER */

    /* Tests that can be run by hand: first the chosen ones, then an endless seeded supply. */
    int chosen_tests;
    void (*small_test)(int index, int setting, Text *code);
    /* Tests up to the judge's limits: first the edge cases, then random ones. */
    int edge_tests;
    void (*hard_test)(int index, Random *random, Text *code);
    /* The ways to make a test simpler, boldest first. A way that does not apply writes nothing;
     * past the last way it returns false. */
    bool (*simpler)(const char *code, int way, Text *simpler);
} Subject;

#endif
