/* The other way to decide a command: walk outwards from the gear, flipping the turn at each
 * contact, until an equal pair. It replaces the stages group and decide of turn.h. */
#ifndef GEARS_WALK_H
#define GEARS_WALK_H

#include "gears/turn.h"

/* The plan has been compared. */
void plan_walk(Plan *plan, int count, Command command);

#endif
