#include "gears/clues/reading.h"

#include <limits.h>
#include <string.h>

static bool read_guess(const Row *row, int8_t turns[ROW_GEARS]) {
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

static Row row_blank(const Row *row) {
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

Row row_of_lone_gear(const Row *like, Command command, int times) {
    Row row = {.scoring = like->scoring, .gear_count = like->gear_count, .command_count = times};
    row.gears[command.gear] = TOOTH(TOOTH_TOP);
    for (int i = 0; i < times; i++) {
        row.commands[i] = command;
        row.gears[command.gear] = gear_turned(row.gears[command.gear], -command.turn);
    }
    return row;
}

static bool predicts(const int8_t *turns, const Run *run) {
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
static bool next_guess(const Casebook *book, const Row *row, int8_t best[ROW_GEARS]) {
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
        for (int i = 0; fits && i < count; i++) fits = predicts(turns, guesses[i]);
        if (!fits) continue;
        least = cost;
        memcpy(best, turns, sizeof turns);
    }
    return least < INT_MAX;
}

/* Gathers the runs that confirm a reading, and asks for the missing ones if it is given `asker`. */
typedef struct {
    const Casebook *book;
    Casebook *asker;
    WrongCommand *reading;
    int count;
} Hearing;

static const Run *hear(Hearing *hearing, Row row) {
    const Run *run = hearing->asker ? row_want(hearing->asker, &row) : row_run(hearing->book, &row);
    return hearing->reading->witnesses[hearing->count++] = run;
}

/* A right run in which this turn brings an S pole to the top, or NULL. */
static const Run *run_that_turns(const Casebook *book, int turn) {
    EACH_RUN(run, book) {
        const Row *row = row_of(run);
        if (!run_is_right(run) || !row_is_one_command(row)) continue;
        int8_t turns[ROW_GEARS];
        row_turns(row, turns);
        bool is_seen = false;
        bool could_cancel = false;
        for (int i = 0; i < row->gear_count; i++) {
            const int top = row->gears[i] & TOP_TEETH;
            is_seen |= turns[i] == turn && top != 0;
            could_cancel |= top != 0 && top != tooth_raised_by(turns[i]);
        }
        if (is_seen && !could_cancel) return run;
    }
    return NULL;
}

/* A gear also seems to stay if a faulty rotation moves every tooth but the top one. So either this
 * turn works elsewhere, or it leaves the teeth for the opposite turn just as they were. */
static bool shows_staying(Hearing *hearing, int turn) {
    const Run *turning = run_that_turns(hearing->book, turn);
    if (turning) {
        hearing->reading->witnesses[hearing->count++] = turning;
        return true;
    }

    const Row *like = row_of(hearing->reading->run);
    const Command command = {like->commands[0].gear, (int8_t)turn};
    const Run *lone = hear(hearing, row_of_lone_gear(like, command, 1));
    if (!lone || run_is_right(lone)) return lone;

    const Command opposite = {command.gear, (int8_t)-turn};
    Row row = row_of_lone_gear(like, opposite, 1);
    const Run *alone = hear(hearing, row);
    if (!run_is_right(alone)) return false;
    row.command_count = 2;
    row.commands[0] = command;
    row.commands[1] = opposite;
    const Run *after = hear(hearing, row);
    return after && after->got == alone->got;
}

static bool confirm(const Casebook *book, Casebook *asker, const Run *run, WrongCommand *reading) {
    *reading = (WrongCommand){.run = run, .witnesses = {run}};
    const Row *row = row_of(run);
    if (run_is_right(run) || !read_guess(row, reading->got)) return false;
    if (!predicts(reading->got, run)) return false;
    row_turns(row, reading->expected);

    Hearing hearing = {book, asker, reading, 1};
    const Run *blank = hear(&hearing, row_blank(row));
    if (!blank || blank->got != 0) return false;
    for (int turn = ANTICLOCKWISE; turn <= CLOCKWISE; turn += 2) {
        bool is_missed = false;
        for (int i = 0; i < row->gear_count; i++) {
            is_missed |= reading->expected[i] == turn && reading->got[i] == STILL;
        }
        if (is_missed && !shows_staying(&hearing, turn)) return false;
    }
    return true;
}

void want_reading(Casebook *book, const Row *row) {
    int8_t turns[ROW_GEARS];
    if (!next_guess(book, row, turns)) return;
    const Row guess = row_guessing(row, turns);
    const Run *run = row_want(book, &guess);
    WrongCommand reading;
    if (run) confirm(book, book, run, &reading);
}

WrongCommand find_wrong_command(const Casebook *book) {
    WrongCommand first = {0};
    EACH_RUN(run, book) {
        WrongCommand reading;
        const bool is_earlier = !first.run || run->observation < first.run->observation;
        if (is_earlier && confirm(book, NULL, run, &reading)) first = reading;
    }
    return first;
}
