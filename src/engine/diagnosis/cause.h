/* From a program's answers to a named cause. With so many rules, one will often fit a program that
 * follows none of them. So a mistake is named only when it alone fits, and has then foretold wrong
 * answers that played no part in choosing it:
 *
 *     catch     run tests that expose the known mistakes, until an answer is wrong
 *     narrow    tell apart the rules that give that answer
 *     confirm   run tests that the rule left gets wrong, and a few controls that it gets right
 */
#ifndef DIAGNOSIS_CAUSE_H
#define DIAGNOSIS_CAUSE_H

#include "diagnosis/diagnosis.h"

typedef enum { PURPOSE_CATCH, PURPOSE_MORE, PURPOSE_NARROW, PURPOSE_CONFIRM } Purpose;

/* What one observation has shown. A foretold one is a prediction if wrong, and otherwise a control.
 */
typedef struct {
    Text expected;
    bool wrong;
    bool clears;    /* some rule stopped fitting at it */
    bool foretold;  /* every rule that fitted before it had said so */
    bool explained; /* it is wrong, and the cause gives it */
    bool missed;    /* it is special-cased, and the cause does not give it */
} Weighed;

typedef struct {
    const Observations *observations;
    bool by_hand; /* a person runs the tests, so they come one at a time, and few */
    Weighed *weighed;
    int failing; /* the smallest wrong answer, of those explained if any is; or NOT_OBSERVED */
    bool has_suspects; /* a wrong answer has been compared with every rule that fitted */
    bool confirmed;
    Purpose purpose;
    Text tests; /* the codes to run next, each followed by a space */
} Inquiry;

/* Afterwards the diagnosis says what fits. If `confirmed`, that is the cause. */
void inquiry_hold(Inquiry *inquiry, Diagnosis *diagnosis, const Observations *observations,
                  bool by_hand);
void inquiry_free(Inquiry *inquiry);

/* Whether an observation is among a few that, in their order, lead a person to the same end. */
bool inquiry_rests_on(const Inquiry *inquiry, int observation);

#endif
