#include "gears/mistakes/compare.h"

#include <string.h>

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
