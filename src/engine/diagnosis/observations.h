/* What a program has said so far, in the order in which it was asked. */
#ifndef DIAGNOSIS_OBSERVATIONS_H
#define DIAGNOSIS_OBSERVATIONS_H

#include <stdbool.h>

#include "base/text.h"

/* What is asked about a test. Any other letter is a closer look that the subject defines. */
enum { ASK_ANSWER = 'x' };
enum { NOT_OBSERVED = -1 };

/* The outcome of a test that the program gave no number for. It shows nothing. */
#define NO_ANSWER "none"

typedef struct {
    const char *code;
    char ask;
    const char *outcome; /* an answer is its digits, after `n` if it is negative */
} Observation;

typedef struct {
    Observation *items;
    int count;
    Text words; /* holds the strings */
} Observations;

/* Reads "CODE ASK OUTCOME CODE ASK OUTCOME". Free the result even if this returns false. */
bool observations_read(Observations *observations, const char *list);
void observations_free(Observations *observations);

/* The index of the first answer to this test, or NOT_OBSERVED. */
int observations_find(const Observations *observations, const char *code);

#endif
