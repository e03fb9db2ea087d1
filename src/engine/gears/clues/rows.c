#include "gears/clues/rows.h"

#include <string.h>

#include "base/memory.h"
#include "base/require.h"
#include "gears/code.h"
#include "gears/fast/planes.h"
#include "gears/turn.h"

static int at_most(int number, int most) {
    return number < most ? number : most;
}

static void decode(GearPuzzle *puzzle, const Run *run) {
    REQUIRE(gear_puzzle_decode(puzzle, run->code, strlen(run->code)) == CODE_OK);
}

static void study(Run *run) {
    GearPuzzle puzzle;
    decode(&puzzle, run);
    Row *row = run->detail = memory_new(1, sizeof *row);
    row->scoring = puzzle.scoring;
    row->gear_count = puzzle.gear_count;
    row->command_count = puzzle.command_count;
    memcpy(row->gears, puzzle.gears, (size_t)at_most(puzzle.gear_count, ROW_GEARS));
    memcpy(row->commands, puzzle.commands,
           (size_t)at_most(puzzle.command_count, ROW_COMMANDS) * sizeof(Command));

    int south = 0;
    for (int i = 0; i < ROW_GEARS; i++) south += __builtin_popcount(row->gears[i]);
    const int size = at_most(puzzle.command_count, JUDGE_MAX_COUNTED_COMMANDS) * GEARS_MAX;
    run->bulk = (size + puzzle.gear_count) * ROW_GEARS * GEAR_TEETH + south;
    gears_run_fast(puzzle.gears, puzzle.gear_count, puzzle.commands, puzzle.command_count, NULL);
    run->right = gears_answer(puzzle.scoring, puzzle.gears, puzzle.gear_count);
}

void row_runs_study(Casebook *book) {
    EACH_RUN(run, book) study(run);
    casebook_sort(book);
}

Row row_at_command(const Run *run, int index) {
    GearPuzzle puzzle;
    decode(&puzzle, run);
    gears_run_fast(puzzle.gears, puzzle.gear_count, puzzle.commands, index, NULL);
    const Command command = puzzle.commands[index];
    const int count = at_most(puzzle.gear_count, ROW_GEARS);
    const int first =
        at_most(command.gear - at_most(command.gear, count / 2), puzzle.gear_count - count);
    Row row = {puzzle.scoring, count, 1, {0}, {{(int16_t)(command.gear - first), command.turn}}};
    memcpy(row.gears, puzzle.gears + first, (size_t)count);
    return row;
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

void row_turns(const Row *row, int8_t turns[ROW_GEARS]) {
    Plan plan;
    plan_command(&plan, row->gears, row->gear_count, row->commands[0]);
    memcpy(turns, plan.turns, (size_t)row->gear_count);
}

bool rows_match(const Row *a, const Row *b, int ignored_teeth) {
    bool same = row_fits(a) && a->scoring == b->scoring && a->gear_count == b->gear_count &&
                a->command_count == b->command_count;
    for (int i = 0; same && i < a->command_count; i++) {
        same = a->commands[i].gear == b->commands[i].gear &&
               a->commands[i].turn == b->commands[i].turn;
    }
    for (int i = 0; same && i < a->gear_count; i++) {
        same = ((a->gears[i] ^ b->gears[i]) & ~ignored_teeth) == 0;
    }
    return same;
}

void row_encode(const Row *row, Text *code) {
    GearPuzzle puzzle;
    puzzle.scoring = row->scoring;
    puzzle.gear_count = row->gear_count;
    puzzle.command_count = row->command_count;
    memcpy(puzzle.gears, row->gears, sizeof row->gears);
    memcpy(puzzle.commands, row->commands, sizeof row->commands);
    gear_puzzle_encode(&puzzle, code);
}

const Run *row_run(const Casebook *book, const Row *row) {
    EACH_RUN(run, book) {
        if (rows_match(row_of(run), row, 0)) return run;
    }
    return NULL;
}

const Run *row_want(Casebook *book, const Row *row) {
    Text code = {0};
    row_encode(row, &code);
    casebook_want(book, &code);
    return row_run(book, row);
}
