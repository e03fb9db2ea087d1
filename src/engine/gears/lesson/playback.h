/* The commands as they are played back: up to any one of them, and contact by contact. */
#ifndef GEARS_LESSON_PLAYBACK_H
#define GEARS_LESSON_PLAYBACK_H

#include "base/watcher.h"
#include "gears/turn.h"

/* Writes the teeth after the first `commands` commands. Returns false if the watcher stopped it. */
bool gears_play(const GearPuzzle *puzzle, int commands, const Watcher *watcher, Gear *gears);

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
