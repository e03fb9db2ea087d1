#include "gears/clues/commands.h"

#include <stdlib.h>

void find_idle_teeth(Casebook *book) {
    EACH_RUN(wrong, book) {
        if (!run_is_wrong(wrong) || row_of(wrong)->command_count != 1) continue;
        EACH_RUN(other, book) {
            if (other->got == wrong->got || !rows_match(row_of(wrong), row_of(other), IDLE_TEETH) ||
                rows_match(row_of(wrong), row_of(other), 0)) {
                continue;
            }
            casebook_add(book, (Clue){.id = "idle-teeth", {wrong, other}});
            return;
        }
    }
}

/* Later gears follow the first wrong one, so the clue is about the one nearest to the command. */
void find_spreading_fault(Casebook *book, const WrongCommand *wrong) {
    const Row *row = row_of(wrong->run);
    const int commanded = row->commands[0].gear;
    int gear = -ROW_GEARS;
    for (int i = 0; i < row->gear_count; i++) {
        const bool is_nearer = abs(i - commanded) < abs(gear - commanded);
        if (wrong->got[i] != wrong->expected[i] && is_nearer) gear = i;
    }
    const int inner = gear < commanded ? gear + 1 : gear - 1;
    Clue clue = {"wrong-way", {0}, 2, {gear + 1, inner + 1}};
    if (gear == commanded) {
        clue = (Clue){"commanded-gear", {0}, 1, {gear + 1}};
    } else if (wrong->got[gear] == STILL) {
        clue.id = "stops-short";
    } else if (wrong->expected[gear] == STILL) {
        clue.id = wrong->got[inner] == STILL ? "past-a-still-gear" : "past-equal-poles";
    }
    for (int i = 0; i < WITNESSES_MAX; i++) clue.witnesses[i] = wrong->witnesses[i];
    casebook_add(book, clue);
}

/* The run that tries another command on the same contacts, if the program gets it right. */
static const Run *right_with(const Casebook *book, const Run *like, int gear, int turn) {
    Row row = *row_of(like);
    row.commands[0] = (Command){(int16_t)gear, (int8_t)turn};
    row = row_guessing_right(&row);
    const Run *run = row_run(book, &row);
    return run_is_right(run) ? run : NULL;
}

void find_failing_commands(Casebook *book) {
    const Run *first = casebook_first_wrong(book);
    if (!first || row_of(first)->command_count != 1) return;
    const Command command = row_of(first)->commands[0];
    bool same_gear = true;
    bool same_turn = true;
    EACH_RUN(run, book) {
        if (!run_is_wrong(run) || row_of(run)->command_count != 1) continue;
        same_gear &= row_of(run)->commands[0].gear == command.gear;
        same_turn &= row_of(run)->commands[0].turn == command.turn;
    }
    EACH_RUN(run, book) {
        const Row *row = row_of(run);
        if (!run_is_wrong(run) || !row_is_guess(row)) continue;
        Clue clue = {"one-gear", {run}, 1, {command.gear + 1}};
        int controls = 0;
        for (int gear = 0; same_gear && gear < row->gear_count; gear++) {
            const Run *other = right_with(book, run, gear, command.turn);
            if (other && gear != command.gear) clue.witnesses[++controls] = other;
        }
        if (controls == 0 || controls < row->gear_count - 1) {
            const Run *opposite = right_with(book, run, row->commands[0].gear, -command.turn);
            if (!same_turn || !opposite) continue;
            clue = (Clue){"one-way", {run, opposite}, 1, {command.turn}};
        }
        casebook_add(book, clue);
        return;
    }
}

Row row_with_telling_tops(const Row *row) {
    int8_t turns[ROW_GEARS];
    row_turns(row, turns);
    Row telling = *row;
    for (int i = 0; i < row->gear_count; i++) {
        const int turn = turns[i] == STILL ? CLOCKWISE : turns[i];
        telling.gears[i] &= (Gear)~TOOTH(TOOTH_TOP);
        if (!(row->gears[i] & tooth_raised_by(turn))) telling.gears[i] |= TOOTH(TOOTH_TOP);
    }
    return telling;
}

void find_sequence_fault(Casebook *book) {
    enum { MOST_COMMANDS = (WITNESSES_MAX - 1) / 2 };
    const Run *first = casebook_first_wrong(book);
    if (!first || row_of(first)->command_count < 2) return;
    EACH_RUN(run, book) {
        const int count = row_of(run)->command_count;
        Clue clue = {"commands-together", {run}, 1, {count}};
        bool each_is_right = run_is_wrong(run) && row_fits(row_of(run)) && count <= MOST_COMMANDS;
        for (int i = 0; each_is_right && i < count; i++) {
            const Row alone = row_at_command(run, i);
            const Row tests[] = {row_guessing_right(&alone), row_with_telling_tops(&alone)};
            for (int k = 0; k < 2; k++) {
                clue.witnesses[1 + 2 * i + k] = row_run(book, &tests[k]);
                each_is_right &= run_is_right(clue.witnesses[1 + 2 * i + k]);
            }
        }
        if (!each_is_right) continue;
        casebook_add(book, clue);
        return;
    }
}
