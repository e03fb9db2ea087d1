/* The known mistakes in gears programs, each variant a list of patches to the right program. */
#ifndef GEARS_MISTAKES_MISTAKES_H
#define GEARS_MISTAKES_MISTAKES_H

#include "diagnosis/subject.h"
#include "gears/mistakes/program.h"

enum { ASK_TEETH = 'T' };

/* Its setting is the Scoring. A closer look is the final teeth. */
extern const Subject GEARS_SUBJECT;

const GearProgram *gears_program(int rule);

#endif
