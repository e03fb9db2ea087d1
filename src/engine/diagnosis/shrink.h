/* Makes a failing test as simple as it can be while it still fails. The same loop serves a modelled
 * rule and a real program: only the judge differs. */
#ifndef DIAGNOSIS_SHRINK_H
#define DIAGNOSIS_SHRINK_H

#include "diagnosis/subject.h"

typedef enum { VERDICT_FAILS, VERDICT_PASSES, VERDICT_UNKNOWN } Verdict;

typedef struct {
    Verdict (*verdict)(void *context, const Text *test);
    void *context;
    bool costly; /* each verdict is a run of a real program */
} Judge;

/* Replaces `code` with ever simpler tests, until none fails or the judge cannot tell. */
void shrink(const Subject *subject, Judge judge, Text *code);

/* For a program that runs outside the engine. `verdicts` has a letter for each test proposed so
 * far: `y` if it failed, `n` if not. Writes the next test, or returns false if none is left. */
bool shrink_next_test(const Subject *subject, const char *code, const char *verdicts, Text *test);

#endif
