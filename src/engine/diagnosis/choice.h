/* Chooses the test whose answer will clear the most rules. */
#ifndef DIAGNOSIS_CHOICE_H
#define DIAGNOSIS_CHOICE_H

#include "diagnosis/diagnosis.h"

/* The share of the pairs of fitting rules that a test tells apart. While the right rule still fits,
 * the aim is to catch the program out, so only pairs with that rule count. */
double choice_separation(Diagnosis *diagnosis, const char *code, char ask);

/* Finds the test, of those not `asked`, that separates best. False if none separates any rules. */
bool choose_test(Diagnosis *diagnosis, const Observations *asked, char ask, Text *code);

/* The same for any of the subject's closer looks. Returns what to ask, or 0. */
char choose_closer_look(Diagnosis *diagnosis, Text *code);

/* The next test that a right program would be asked, taken as passed. Between them, these tests
 * expose every mistake. Returns false when none is left. */
bool choose_next_in_pack(Diagnosis *diagnosis, Text *code);

#endif
