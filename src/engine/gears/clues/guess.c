#include "gears/clues/guess.h"

#include <limits.h>
#include <string.h>

bool read_guess(const Row *row, int8_t turns[ROW_GEARS]) {
    if (!row_is_one_command(row)) return false;
    for (int i = 0; i < row->gear_count; i++) {
        int turn = ANTICLOCKWISE;
        while (turn <= CLOCKWISE && (row->gears[i] & TOP_TEETH) != tooth_raised_by(turn)) turn++;
        if (turn > CLOCKWISE) return false;
        turns[i] = (int8_t)turn;
    }
    return true;
}

bool row_is_guess(const Row *row) {
    int8_t turns[ROW_GEARS];
    return read_guess(row, turns);
}

Row row_blank(const Row *row) {
    Row blank = *row;
    for (int i = 0; i < row->gear_count; i++) blank.gears[i] &= (Gear)~TOP_TEETH;
    return blank;
}

static Row row_guessing(const Row *row, const int8_t *turns) {
    Row guess = row_blank(row);
    for (int i = 0; i < row->gear_count; i++) guess.gears[i] |= tooth_raised_by(turns[i]);
    return guess;
}

Row row_guessing_right(const Row *row) {
    int8_t turns[ROW_GEARS];
    row_turns(row, turns);
    return row_guessing(row, turns);
}

bool turns_predict(const int8_t *turns, const Run *run) {
    const Row *row = row_of(run);
    Gear gears[ROW_GEARS];
    for (int i = 0; i < row->gear_count; i++) gears[i] = gear_turned(row->gears[i], turns[i]);
    return run->got == gears_answer(row->scoring, gears, row->gear_count);
}

/* Programs mostly err by how far a turn spreads, and seldom by its direction. */
static int surprise(const Row *row, const int8_t *expected, const int8_t *turns) {
    const Command command = row->commands[0];
    int total = 0;
    for (int i = 0; i < row->gear_count; i++) {
        const int spread = (i - command.gear) % 2 == 0 ? command.turn : -command.turn;
        const int inner = i < command.gear ? i + 1 : i - 1;
        if (turns[i] != expected[i]) total += i == command.gear ? 3 : 1;
        if (turns[i] == -spread) total += 2;
        if (i != command.gear && turns[i] != STILL && turns[inner] == STILL) total += 2;
    }
    return total;
}

/* The least surprising turns that fit all guesses so far. Returns false if none do. */
static bool likeliest_turns(const Casebook *book, const Row *row, int8_t best[ROW_GEARS]) {
    enum { MOST_GUESSES = 12 };
    const Run *guesses[MOST_GUESSES];
    int count = 0;
    EACH_RUN(run, book) {
        if (!rows_match(row_of(run), row, TOP_TEETH) || !row_is_guess(row_of(run))) continue;
        if (count == MOST_GUESSES) return false;
        guesses[count++] = run;
    }
    int8_t expected[ROW_GEARS];
    row_turns(row, expected);
    int least = INT_MAX;
    int ways = 1;
    for (int i = 0; i < row->gear_count; i++) ways *= 3;
    for (int way = 0; way < ways; way++) {
        int8_t turns[ROW_GEARS];
        for (int i = 0, rest = way; i < ROW_GEARS; i++, rest /= 3)
            turns[i] = (int8_t)(rest % 3 - 1);
        const int cost = surprise(row, expected, turns);
        bool fits = cost < least;
        for (int i = 0; fits && i < count; i++) fits = turns_predict(turns, guesses[i]);
        if (!fits) continue;
        least = cost;
        memcpy(best, turns, sizeof turns);
    }
    return least < INT_MAX;
}

bool next_guess(const Casebook *book, const Row *row, Row *guess) {
    int8_t turns[ROW_GEARS];
    if (!likeliest_turns(book, row, turns)) return false;
    *guess = row_guessing(row, turns);
    return true;
}
