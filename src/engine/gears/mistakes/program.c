#include "gears/mistakes/program.h"

#include <string.h>

#include "gears/walk.h"

void gear_row_begin(GearRow *row, const GearPuzzle *puzzle) {
    row->count = puzzle->gear_count;
    memcpy(row->gears, puzzle->gears, (size_t)row->count);
    memset(row->plan.turns, STILL, (size_t)row->count);
}

static void run_rightly(GearStage stage, GearRow *row, Command command) {
    if (stage == COMPARE) plan_compare(&row->plan, row->gears, row->count);
    if (stage == DECIDE) plan_walk(&row->plan, row->count, command);
    if (stage == TURN) plan_turn(&row->plan, row->gears, row->count);
}

void gear_program_run(const GearProgram *program, GearRow *row, Command command) {
    for (GearStage stage = COMPARE; stage < GEAR_STAGES; stage++) {
        bool patched = false;
        for (int i = 0; i < GEAR_PROGRAM_MOST_PATCHES; i++) {
            const GearPatch *patch = &program->patches[i];
            if (!patch->run || patch->stage != stage) continue;
            patch->run((Work){&row->plan, row->gears, row->count, command, patch->direction});
            patched = true;
        }
        if (!patched) run_rightly(stage, row, command);
    }
}
