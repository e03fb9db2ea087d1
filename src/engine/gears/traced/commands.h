/* Judges the teeth that a traced program has after each command. */
#ifndef GEARS_TRACED_COMMANDS_H
#define GEARS_TRACED_COMMANDS_H

#include "gears/puzzle.h"

enum { NO_TURN = 2 };

/* `rows` has a comma between commands and a Z between gears, and starts after command `first`,
 * counted from 0. Each command is judged from the program's own teeth before it: this adds `y` or
 * `n` to `verdicts`, until the rows end or are garbled. `turns` gets what each gear did in the last
 * command that was judged, or NO_TURN where no one turn explains it. The puzzle's gears change. */
void traced_judge_commands(GearPuzzle *puzzle, int first, const char *rows, Text *verdicts,
                           int8_t *turns);

/* Changes the bottom tooth of each gear whose teeth would not show how it has turned. */
void traced_mark_gears(GearPuzzle *puzzle);

#endif
