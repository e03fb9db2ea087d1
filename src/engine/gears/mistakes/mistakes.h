/* The known mistakes in gears programs. Each replaces one stage of a command. */
#ifndef GEARS_MISTAKES_MISTAKES_H
#define GEARS_MISTAKES_MISTAKES_H

#include "diagnosis/diagnosis.h"
#include "gears/turn.h"

enum { ASK_TEETH = 'T' };

/* Its setting is the Scoring. A closer look is the final teeth. */
extern const Subject GEARS_SUBJECT;

/* Carries out one command with the mistake. The plan starts zeroed and is kept between commands;
 * afterwards its turns say what was done. */
void gears_mistaken_command(int mistake, int variant, Plan *plan, Gear *gears, int count,
                            Command command);

#endif
