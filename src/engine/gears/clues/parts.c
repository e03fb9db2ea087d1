#include "gears/clues/parts.h"

#include "gears/clues/rows.h"

/* Whether no top tooth can change, even if a gear turns wrongly or its rotation is faulty. */
static bool is_steady(const Row *row) {
    if (row->command_count == 0) return true;
    if (!row_is_one_command(row)) return false;
    int8_t turns[ROW_GEARS];
    row_turns(row, turns);
    for (int i = 0; i < row->gear_count; i++) {
        const int top = row->gears[i] & TOP_TEETH;
        if (turns[i] != STILL ? row->gears[i] != 0 : top != 0 && top != TOP_TEETH) return false;
    }
    return true;
}

enum { NO_GEAR = -1 };

/* The one gear that has any S pole, or NO_GEAR. */
static int lone_gear(const Row *row) {
    int found = NO_GEAR;
    for (int i = 0; row_fits(row) && i < row->gear_count; i++) {
        if (row->gears[i] == 0) continue;
        if (found != NO_GEAR) return NO_GEAR;
        found = i;
    }
    return found;
}

bool find_score_fault(Casebook *book) {
    const Run *wrong = NULL;
    const Run *no_points = NULL;
    const Run *one_gear = NULL;
    EACH_RUN(run, book) {
        if (!is_steady(row_of(run))) continue;
        if (run_is_right(run)) {
            if (run->right == 0 && !no_points) no_points = run;
            continue;
        }
        if (!wrong) wrong = run;
        if (!one_gear && run->right > 0 && lone_gear(row_of(run)) != NO_GEAR) one_gear = run;
    }
    if (one_gear && no_points) {
        const int gear = lone_gear(row_of(one_gear)) + 1;
        casebook_add(book,
                     (Clue){"gear-points", {one_gear, no_points}, 2, {gear, one_gear->right}});
    } else if (wrong) {
        casebook_add(book, (Clue){.id = "score", {wrong}});
    }
    return wrong;
}

/* A run which shows that this gear's points are counted rightly, or NULL. */
static const Run *scored_rightly(const Casebook *book, int gear) {
    EACH_RUN(run, book) {
        const Row *row = row_of(run);
        if (run_is_right(run) && is_steady(row) && row->gears[gear] & TOOTH(TOOTH_TOP)) return run;
    }
    return NULL;
}

/* Whether the only gear with an S pole gets every command, always in the same direction. */
static bool turns_lone_gear(const Row *row) {
    bool alike = row->command_count > 0 && lone_gear(row) != NO_GEAR;
    for (int i = 0; alike && i < row->command_count; i++) {
        alike = row->commands[i].gear == lone_gear(row) &&
                row->commands[i].turn == row->commands[0].turn;
    }
    return alike;
}

/* The run in which the same gear turns so many times, the same way (1) or the other (-1). */
static const Run *lone_run(const Casebook *book, const Run *like, int way, int times) {
    Command command = row_of(like)->commands[0];
    command.turn = (int8_t)(command.turn * way);
    const Row row = row_of_lone_gear(row_of(like), command, times);
    return row_run(book, &row);
}

/* A right run in which another gear makes the same lone turn, or NULL. */
static const Run *right_on_another_gear(const Casebook *book, const Row *row) {
    for (Command command = {0, row->commands[0].turn}; command.gear < row->gear_count;
         command.gear++) {
        const Row other = row_of_lone_gear(row, command, 1);
        const Run *run = row_run(book, &other);
        if (command.gear != row->commands[0].gear && run_is_right(run)) return run;
    }
    return NULL;
}

bool find_lone_turn_fault(Casebook *book) {
    enum { CONTACTS = TOOTH(TOOTH_RIGHT) | TOOTH(TOOTH_LEFT) };
    EACH_RUN(run, book) {
        const Row *row = row_of(run);
        if (!run_is_wrong(run) || row->command_count != 1 || !turns_lone_gear(row)) continue;
        const Command command = row->commands[0];
        const Run *score = scored_rightly(book, command.gear);
        if (!score || row->gears[command.gear] & CONTACTS) continue;
        const Run *opposite = lone_run(book, run, -1, 1);
        const Run *other = right_on_another_gear(book, row);
        Clue clue = {
            "lone-turn", {run, opposite, score, other}, 2, {command.gear + 1, command.turn}};
        if (other) {
            clue.id = "lone-gear";
            clue.facts[1] = row_of(other)->commands[0].gear + 1;
        } else if (run_is_wrong(opposite)) {
            clue.id = "lone-turns";
            clue.fact_count = 1;
        }
        casebook_add(book, clue);
        return true;
    }
    return false;
}

bool find_repeated_turn_fault(Casebook *book) {
    EACH_RUN(run, book) {
        const Row *row = row_of(run);
        if (!run_is_wrong(run) || row->command_count < 2 || !turns_lone_gear(row)) continue;
        const Run *once = lone_run(book, run, 1, 1);
        if (!run_is_right(once)) continue;
        const Run *opposite = lone_run(book, run, -1, row->command_count);
        casebook_add(book,
                     (Clue){"repeated-turn",
                            {run, once, opposite},
                            3,
                            {row->command_count, row->commands[0].turn, run_is_right(opposite)}});
        return true;
    }
    return false;
}
