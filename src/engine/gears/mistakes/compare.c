#include "gears/mistakes/compare.h"

#include <string.h>

#include "base/require.h"
#include "gears/code.h"
#include "gears/mistakes/difference.h"
#include "gears/mistakes/mistakes.h"

void row_pair_begin(RowPair *pair, const GearPuzzle *puzzle, const GearProgram *faulty) {
    *pair = (RowPair){.puzzle = puzzle, .program = faulty};
    gear_row_begin(&pair->right, puzzle);
    gear_row_begin(&pair->faulty, puzzle);
}

bool row_pair_advance(RowPair *pair) {
    if (pair->done == pair->puzzle->command_count) return false;
    const Command command = pair->puzzle->commands[pair->done++];
    gear_program_run(&(GearProgram){0}, &pair->right, command);
    gear_program_run(pair->program, &pair->faulty, command);
    const bool differ =
        memcmp(pair->right.gears, pair->faulty.gears, (size_t)pair->right.count) != 0;
    if (differ && pair->parting == 0) pair->parting = pair->done;
    return true;
}

bool gears_teaches(int rule, Trial trial) {
    GearPuzzle puzzle;
    REQUIRE(gear_puzzle_decode(&puzzle, trial.code, strlen(trial.code)) == CODE_OK);
    const GearProgram *faulty = gears_program(rule);
    const GearsDifference difference = gears_difference(&puzzle, faulty);

    if (difference.kind == POINTS_DIFFER) {
        /* An N on the first gear and an S on the others show what each is worth. */
        gears_run(puzzle.gears, puzzle.gear_count, puzzle.commands, difference.step);
        const int souths = gears_answer(SCORING_COUNT, puzzle.gears, puzzle.gear_count);
        return gear_pole(puzzle.gears[0], TOOTH_TOP) == POLE_N && souths == puzzle.gear_count - 1;
    }
    /* A gear with one kind of pole looks the same however it turns. */
    gears_run(puzzle.gears, puzzle.gear_count, puzzle.commands, difference.step - 1);
    const Gear gear = puzzle.gears[difference.gear];
    if (gear == gear_turned(gear, CLOCKWISE)) return false;

    if (difference.kind == TOOTH_IS_COPIED) {
        /* An S is seen to spread only over teeth that were N. */
        return gear_pole(gear, difference.copied) == POLE_S &&
               gear_pole(gear, (difference.copied + GEAR_TEETH / 2) % GEAR_TEETH) == POLE_N;
    }
    if (difference.kind == TURNED_GEAR_IS_COMPARED) {
        /* It is plainest at the commanded gear, if the program turns that one early too. */
        const int commanded = puzzle.commands[0].gear;
        const int first = difference.gear < commanded ? commanded - 1 : commanded;
        return difference.step == 1 &&
               (difference.contact == first || !gears_compares_turned(&puzzle, faulty, first));
    }
    return true;
}
