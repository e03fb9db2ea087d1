/* What the Debug exports share: from their arguments to a diagnosis. */
#ifndef EXPORTS_DEBUG_SUSPECTS_H
#define EXPORTS_DEBUG_SUSPECTS_H

#include "base/json.h"
#include "diagnosis/diagnosis.h"

/* The subject of a puzzle code, or NULL if the code is not valid. */
const Subject *subject_of(const char *code);

/* Starts a diagnosis of a program that is set up for puzzles like `code`. The move limit matters
 * only for 2048. Returns false if an argument is out of range. */
bool suspects_begin(Diagnosis *diagnosis, const char *code, int move_limit);
/* The same, for a call that also takes move limits at which no mistake is modelled. */
bool suspects_begin_within(Diagnosis *diagnosis, const char *code, int move_limit, int most);

/* Reads observations, and checks that they are all of this subject. Free them in either case. */
bool suspects_read(const Subject *subject, const char *list, Observations *observations);

/* Into an open array: each mistake that fits, with its first variant that does. */
void json_suspects(Json *json, const Diagnosis *diagnosis);

#endif
