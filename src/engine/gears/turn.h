/* One command, in four stages. Nothing moves until all is decided:
 *
 *     compare   which touching poles differ
 *     group     join the neighbours whose poles differ
 *     decide    the commanded gear's group turns, alternating with the distance
 *     turn      move the teeth
 */
#ifndef GEARS_TURN_H
#define GEARS_TURN_H

#include "base/watcher.h"
#include "gears/groups.h"

typedef struct {
    bool differ[GEARS_MAX]; /* contact i lies between gears i and i + 1 */
    Groups groups;
    int8_t turns[GEARS_MAX];
} Plan;

void plan_compare(Plan *plan, const Gear *gears, int count);
void plan_group(Plan *plan, int count);
void plan_decide(Plan *plan, int count, Command command);
void plan_turn(const Plan *plan, Gear *gears, int count);

/* Compare, group and decide. */
void plan_command(Plan *plan, const Gear *gears, int count, Command command);

typedef enum {
    CONTACT_STOPS,     /* equal poles */
    CONTACT_PASSES,    /* different poles, and the turn crosses here */
    CONTACT_UNREACHED, /* different poles, but the turn stopped before it got here */
} Contact;

Contact plan_contact(const Plan *plan, int contact);

/* Writes the teeth after the first `commands` commands. Returns false if the watcher stopped it. */
bool gears_run(const GearPuzzle *puzzle, int commands, const Watcher *watcher, Gear *gears);

#endif
