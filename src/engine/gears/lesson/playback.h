/* A command as it is played back, contact by contact. */
#ifndef GEARS_LESSON_PLAYBACK_H
#define GEARS_LESSON_PLAYBACK_H

#include "gears/turn.h"

/* What the command after `done` will do to these teeth. With none left, no gear turns. */
void plan_next(Plan *plan, const GearPuzzle *puzzle, int done, const Gear *gears);

typedef enum {
    CONTACT_STOPS,     /* equal poles */
    CONTACT_PASSES,    /* different poles, and the turn crosses here */
    CONTACT_UNREACHED, /* different poles, but the turn stopped before it got here */
    CONTACT_DIFFERS,   /* in a lesson: different poles, and the turns are not decided yet */
    CONTACT_UNKNOWN,   /* in a lesson: not compared yet */
} Contact;

Contact plan_contact(const Plan *plan, int contact);

#endif
