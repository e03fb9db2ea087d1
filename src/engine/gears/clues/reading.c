#include "gears/clues/reading.h"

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

/* Whether a second command finds the teeth of a lone gear where the turn `got` would leave them. */
static bool leaves_teeth_as(Hearing *hearing, Command command, int got) {
    const Row *like = row_of(hearing->reading->run);
    const Command opposite = {command.gear, (int8_t)-command.turn};
    Row row = row_of_lone_gear(like, opposite, got == STILL ? 1 : 2);
    if (got == STILL && !run_is_right(hear(hearing, row))) return false;
    row.command_count = 2;
    row.commands[0] = command;
    row.commands[1] = got == STILL ? opposite : command;
    const Run *run = hear(hearing, row);
    return run && run->got == gear_points(row.scoring, TOOTH(TOOTH_TOP), command.gear);
}

/* A faulty rotation can put the same tooth at the top as staying does, or as the opposite turn
 * does. So a turn that was not made must work elsewhere, or be seen to leave the other teeth alike
 * too. */
static bool rules_out_rotation(Hearing *hearing, int turn) {
    WrongCommand *reading = hearing->reading;
    const Row *row = row_of(reading->run);
    bool stays = false;
    bool reverses = false;
    for (int i = 0; i < row->gear_count; i++) {
        stays |= reading->expected[i] == turn && reading->got[i] == STILL;
        reverses |= reading->expected[i] == turn && reading->got[i] == -turn;
    }
    if (!stays && !reverses) return true;
    const Run *turning = run_that_turns(hearing->book, turn);
    if (turning) {
        reading->witnesses[hearing->count++] = turning;
        return true;
    }
    const Command command = {row->commands[0].gear, (int8_t)turn};
    const Run *lone = hear(hearing, row_of_lone_gear(row, command, 1));
    return lone && stays != reverses && leaves_teeth_as(hearing, command, stays ? STILL : -turn);
}

static bool confirm(const Casebook *book, Casebook *asker, const Run *run, WrongCommand *reading) {
    *reading = (WrongCommand){.run = run, .witnesses = {run}};
    const Row *row = row_of(run);
    if (run_is_right(run) || !read_guess(row, reading->got)) return false;
    if (!turns_predict(reading->got, run)) return false;
    row_turns(row, reading->expected);

    Hearing hearing = {book, asker, reading, 1};
    const Run *blank = hear(&hearing, row_blank(row));
    return blank && blank->got == 0 && rules_out_rotation(&hearing, CLOCKWISE) &&
           rules_out_rotation(&hearing, ANTICLOCKWISE);
}

void want_reading(Casebook *book, const Row *row) {
    Row guess;
    if (!next_guess(book, row, &guess)) return;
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
