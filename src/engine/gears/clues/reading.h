/* Reads how a program turns each gear under one command, from its scores alone.
 *
 * A command leaves tooth 7, 0 or 1 at the top, by whether the gear turns clockwise, stays or turns
 * anticlockwise. None of these touches a neighbour. So a guess at the turns is tested by making
 * only the guessed tooth of the three an S pole on each gear: the score is full if the guess is
 * right, and otherwise narrows the next guess. With those poles taken away again, the score must
 * fall to 0. */
#ifndef GEARS_CLUES_READING_H
#define GEARS_CLUES_READING_H

#include "gears/clues/rows.h"

typedef struct {
    const Run *run; /* the guess that scored in full; NULL if nothing is read */
    int8_t expected[ROW_GEARS];
    int8_t got[ROW_GEARS];
    const Run *witnesses[WITNESSES_MAX];
} WrongCommand;

/* Whether the row is a guess: one command, and one S pole among each gear's top teeth. */
bool row_is_guess(const Row *row);
/* The guess that the program carries out this row's command rightly. */
Row row_guessing_right(const Row *row);

/* Every pole is N, but for the one that turning this gear so many times brings to the top. */
Row row_of_lone_gear(const Row *like, Command command, int times);

/* Wants the next run that reading this row's command takes, if there is one. */
void want_reading(Casebook *book, const Row *row);

/* The first wrong command that the runs confirm. */
WrongCommand find_wrong_command(const Casebook *book);

#endif
