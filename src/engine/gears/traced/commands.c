#include "gears/traced/commands.h"

#include "gears/fast/planes.h"
#include "gears/turn.h"

enum { GARBLED = -1 };

/* Reads one gear, and passes the letter that ends it. */
static int take_gear(const char **text) {
    int gear = 0;
    int digits = 0;
    bool clean = true;
    for (; **text && **text != 'Z' && **text != ','; ++*text) {
        clean &= ++digits <= GEAR_TEETH && (**text == '0' || **text == '1');
        gear = (Gear)(gear << 1 | (**text == '1'));
    }
    if (**text) ++*text;
    return clean && digits == GEAR_TEETH ? gear : GARBLED;
}

/* Teeth that alternate look the same after either turn. */
static int turn_between(Gear before, int after, int expected) {
    if (gear_turned(before, expected) == after) return expected;
    int found = NO_TURN;
    for (int turn = ANTICLOCKWISE; turn <= CLOCKWISE; turn++) {
        if (gear_turned(before, turn) == after) found = found == NO_TURN ? turn : NO_TURN;
    }
    return found;
}

void traced_judge_commands(GearPuzzle *puzzle, int first, const char *rows, Text *verdicts,
                           int8_t *turns) {
    Gear *gears = puzzle->gears;
    gears_run_fast(gears, puzzle->gear_count, puzzle->commands, first, NULL);
    bool garbled = false;
    for (int done = first; done < puzzle->command_count && *rows && !garbled; done++) {
        Plan plan;
        plan_command(&plan, gears, puzzle->gear_count, puzzle->commands[done]);
        bool right = true;
        for (int i = 0; i < puzzle->gear_count; i++) {
            const int after = take_gear(&rows);
            turns[i] = (int8_t)turn_between(gears[i], after, plan.turns[i]);
            right &= turns[i] == plan.turns[i];
            garbled |= after == GARBLED;
            gears[i] = (Gear)after;
        }
        text_add_char(verdicts, right ? 'y' : 'n');
    }
}

void traced_mark_gears(GearPuzzle *puzzle) {
    enum { BOTTOM = 1 << (GEAR_TEETH / 2 - 1) };
    for (Gear *gear = puzzle->gears; gear < puzzle->gears + puzzle->gear_count; gear++) {
        if (gear_turned(*gear, CLOCKWISE) == gear_turned(*gear, ANTICLOCKWISE)) *gear ^= BOTTOM;
    }
}
