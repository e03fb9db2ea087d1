/* Reads a wrong command from scores alone. A guess that scores in full is believed once the score
 * falls to 0 without the guessed teeth, and a faulty rotation is ruled out. */
#ifndef GEARS_CLUES_READING_H
#define GEARS_CLUES_READING_H

#include "gears/clues/guess.h"

typedef struct {
    const Run *run; /* the guess that scored in full; NULL if nothing is read */
    int8_t expected[ROW_GEARS];
    int8_t got[ROW_GEARS];
    const Run *witnesses[WITNESSES_MAX];
} WrongCommand;

/* Wants the next run that reading this row's command takes, if there is one. */
void want_reading(Casebook *book, const Row *row);

/* The first wrong command that the runs confirm. */
WrongCommand find_wrong_command(const Casebook *book);

#endif
