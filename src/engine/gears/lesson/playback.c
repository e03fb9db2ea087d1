#include "gears/lesson/playback.h"

#include <string.h>

enum { GEARS_PER_REPORT = 200000 };

bool gears_play(const GearPuzzle *puzzle, int commands, const Watcher *watcher, Gear *gears) {
    const int count = puzzle->gear_count;
    const int stretch = GEARS_PER_REPORT / count;
    memcpy(gears, puzzle->gears, (size_t)count);
    int done = 0;
    while (commands - done >= stretch) {
        gears_run(gears, count, puzzle->commands + done, stretch);
        done += stretch;
        if (watcher_says_stop(watcher, (double)done / commands)) return false;
    }
    gears_run(gears, count, puzzle->commands + done, commands - done);
    return true;
}

void plan_next(Plan *plan, const GearPuzzle *puzzle, int done, const Gear *gears) {
    const Command next =
        done < puzzle->command_count ? puzzle->commands[done] : (Command){0, STILL};
    plan_command(plan, gears, puzzle->gear_count, next);
}

Contact plan_contact(const Plan *plan, int contact) {
    if (!plan->differ[contact]) return CONTACT_STOPS;
    return plan->turns[contact] == STILL ? CONTACT_UNREACHED : CONTACT_PASSES;
}
