/* The rules' answers on small boards that were asked about lately. An inquiry weighs all its tests
 * again in every call, and without these would spend most of its time on that. No result depends
 * on what is kept. */
#ifndef TILES_MISTAKES_KNOWN_H
#define TILES_MISTAKES_KNOWN_H

#include "diagnosis/subject.h"

/* Where a rule's answer for this trial is kept, until the next call: as its exponent plus one, and
 * 0 while it is unknown. */
uint8_t *known_answer(int rule, Trial trial);

#endif
