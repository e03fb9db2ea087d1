/* Guesses at how a program turns each gear under one command.
 *
 * A command leaves tooth 7, 0 or 1 at the top, by whether the gear turns clockwise, stays or turns
 * anticlockwise. None of these touches a neighbour. So a guess is a puzzle in which, of the three,
 * only the guessed tooth of each gear is an S pole. The score is full if the guess is right, and
 * otherwise narrows the next guess, whether it adds points or counts gears. */
#ifndef GEARS_CLUES_GUESS_H
#define GEARS_CLUES_GUESS_H

#include "gears/clues/rows.h"

/* Whether the row is a guess. The first also gives the turns that it guesses. */
bool read_guess(const Row *row, int8_t turns[ROW_GEARS]);
bool row_is_guess(const Row *row);

/* The guess that the program carries out this row's command rightly. */
Row row_guessing_right(const Row *row);
/* The row with N on all three teeth. */
Row row_blank(const Row *row);

/* Whether these turns would give the program's answer to a run of one command. */
bool turns_predict(const int8_t *turns, const Run *run);
/* The likeliest guess that fits the answers to all earlier ones. Returns false if none does. */
bool next_guess(const Casebook *book, const Row *row, Row *guess);

#endif
