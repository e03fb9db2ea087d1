#include "gears/lesson/playback.h"

void plan_next(Plan *plan, const GearPuzzle *puzzle, int done, const Gear *gears) {
    const Command next =
        done < puzzle->command_count ? puzzle->commands[done] : (Command){0, STILL};
    plan_command(plan, gears, puzzle->gear_count, next);
}

Contact plan_contact(const Plan *plan, int contact) {
    if (!plan->differ[contact]) return CONTACT_STOPS;
    return plan->turns[contact] == STILL ? CONTACT_UNREACHED : CONTACT_PASSES;
}
