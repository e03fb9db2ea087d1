/* Clues about whole commands: how a turn spreads, which commands fail, and whether they fail only
 * one after another. Each adds at most one clue. */
#ifndef GEARS_CLUES_COMMANDS_H
#define GEARS_CLUES_COMMANDS_H

#include "gears/clues/reading.h"

/* Teeth that neither touch a neighbour nor reach the top. */
enum { IDLE_TEETH = TOOTH(3) | TOOTH(4) | TOOTH(5) };

void find_idle_teeth(Casebook *book);
void find_spreading_fault(Casebook *book, const WrongCommand *wrong);
void find_failing_commands(Casebook *book);
void find_sequence_fault(Casebook *book);

/* The row with only its top teeth changed, so that a gear that fails to turn shows in the score. A
 * program that compares after turning sees the same teeth as in the row itself. */
Row row_with_telling_tops(const Row *row);

#endif
