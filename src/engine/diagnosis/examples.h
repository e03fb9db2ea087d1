/* Tests on which faulty rules go wrong: to show a mistake on, and to try its predictions. */
#ifndef DIAGNOSIS_EXAMPLES_H
#define DIAGNOSIS_EXAMPLES_H

#include "diagnosis/diagnosis.h"

/* How much there is to look at in a test. */
size_t test_bulk(const char *code);

/* Finds a test on which the rule gives a wrong answer, and which no simpler way improves. */
bool find_counterexample(Diagnosis *diagnosis, int rule, Text *code);

/* A place in the supply of predictions. Start at {0}. */
typedef struct {
    int given;
    int chosen;
    int varied;
} Predictions;

/* Finds the next test for which all the rules that fit foretell the same wrong answer. Shrunk
 * tests, which hardly any other bug fails, alternate at first with varied ones, on which a bug that
 * only resembles the rule parts from it. */
bool find_prediction(Diagnosis *diagnosis, Predictions *predictions, Text *code);

/* Finds the next chosen test, from `index` on, that all the rules that fit get right. A bug that
 * does what the rule does, and more, is likely to fail it. */
bool find_control(Diagnosis *diagnosis, int *index, Text *code);

#endif
