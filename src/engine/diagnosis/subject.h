/* What a puzzle supplies so that programs for it can be diagnosed: its rules, right and faulty, and
 * its tests. Every test is a puzzle code. */
#ifndef DIAGNOSIS_SUBJECT_H
#define DIAGNOSIS_SUBJECT_H

#include "base/random.h"
#include "base/text.h"
#include "base/watcher.h"
#include "diagnosis/observations.h"

/* A rule is one variant of one mistake. Rule 0 is the right one. */
enum { RIGHT_RULE = 0, RULES_MAX = 256 };

/* The id of the last rules: bugs that give nearly the answers of some mistake. They are never
 * named, but a cause has to be told from them. */
#define LOOKALIKE ""

typedef struct {
    const char *code;
    char ask;
    int setting; /* how the program is set up: its move limit, or its scoring */
    const Watcher *watcher;
} Trial;

/* An endless, numbered supply of tests. */
typedef void Supply(int index, int setting, Text *code);

typedef struct {
    /* The id of a rule's mistake; NULL past the last rule. A mistake's variants stand together. */
    const char *(*mistake)(int rule);
    void (*variant_name)(int rule, Text *name);
    /* Whether a faulty rule is worth suspecting in a program with this setting. */
    bool (*applies)(int rule, int setting);
    /* Writes what a program that follows this rule says, in letters and digits. For a faulty rule
     * it writes nothing if the test is too large to model. */
    void (*outcome)(int rule, Trial trial, Text *outcome);
    const char *closer_looks; /* the letters that `ask` may be, besides ASK_ANSWER */
    /* Whether students treat this test apart, so that a rule may miss on it. May be NULL. */
    bool (*special_cased)(const char *code);
    /* Whether a test that the rule fails also shows its mistake well. */
    bool (*teaches)(int rule, Trial trial);

    /* Tests that can be run by hand: first the chosen ones, then seeded ones. */
    int chosen_tests;
    Supply *small_test;
    /* Tests unlike the chosen ones, to try a prediction on. */
    Supply *varied_test;
    /* Tests up to the judge's limits: first the edge cases, then random ones. */
    int edge_tests;
    int large_tests; /* the last of the edge cases, which take a program long */
    void (*hard_test)(int index, int setting, Random *random, Text *code);
    /* The ways to make a test simpler, boldest first. A way that does not apply writes nothing;
     * past the last way it returns false. */
    bool (*simpler)(const char *code, int way, Text *simpler);
} Subject;

#endif
