/* A program's runs, the clues that they witness, and the tests that would show more.
 *
 * Finding clues and choosing tests are kept apart. A clue looks at what a run is, never at who
 * asked for it, so it is found again from its witnesses alone. */
#ifndef CLUES_CASEBOOK_H
#define CLUES_CASEBOOK_H

#include "diagnosis/observations.h"

enum { CLUES_MAX = 3, WITNESSES_MAX = 8, FACTS_MAX = 3 };

/* A test that the program answered with a number. */
typedef struct {
    const char *code;
    int observation;
    int64_t got;    /* one too long to hold is INT64_MAX, or its negative */
    bool explained; /* a clue accounts for it, so later clues pass it over */

    /* The puzzle fills these in. */
    int right;
    int bulk;     /* the lower, the simpler the test */
    void *detail; /* freed with the casebook */
} Run;

typedef struct {
    const char *id;
    const Run *witnesses[WITNESSES_MAX]; /* NULL ones are skipped */
    int fact_count;
    int facts[FACTS_MAX];
} Clue;

typedef struct {
    const Observations *observations;
    bool by_hand;
    Run *runs;
    int run_count;
    Clue clues[CLUES_MAX];
    int clue_count;
    Text *tests; /* to run next */
    int test_count;
    int began; /* the observation at which probing began */
} Casebook;

#define EACH_RUN(run, book)                                                                        \
    for (Run * (run) = (book)->runs; (run) < (book)->runs + (book)->run_count; (run)++)

static inline bool run_is_right(const Run *run) {
    return run && run->got == run->right;
}

/* Wrong, and still to be explained. */
static inline bool run_is_wrong(const Run *run) {
    return run && run->got != run->right && !run->explained;
}

/* Returns false if an answer is neither a number nor `none`. Free the casebook in either case. */
bool casebook_open(Casebook *book, const Observations *observations, bool by_hand);
void casebook_free(Casebook *book);

/* Puts the simplest runs first, so that a search finds the simplest witness. */
void casebook_sort(Casebook *book);
/* These give the first such run, or NULL. */
const Run *casebook_run_of(const Casebook *book, const char *code);
const Run *casebook_first_wrong(const Casebook *book);

/* Clues come most telling first, and those past CLUES_MAX are dropped. */
void casebook_add(Casebook *book, Clue clue);
/* A clue that all the wrong runs share. Its fact is their number. */
Clue casebook_all_wrong(const Casebook *book, const char *id);
/* The one clue that suits any puzzle: different right answers, and always the same one given. */
void casebook_find_same_answer(Casebook *book);

/* Wants this test, unless it has been asked or a person already has one to run. Frees the code. */
void casebook_want(Casebook *book, Text *code);

/* Wants the test with which probing opens, and frees its code. Returns the run to be explained: the
 * simplest wrong one from before that test, which no probe can displace, so that probing ends.
 * Returns NULL if no answer is wrong, or a person has run `most_by_hand` tests since. */
const Run *casebook_begin_probing(Casebook *book, Text *opening, int most_by_hand);

#endif
