/* Small puzzles, which the clues compare and build, and the runs of them. */
#ifndef GEARS_CLUES_ROWS_H
#define GEARS_CLUES_ROWS_H

#include "clues/casebook.h"
#include "gears/puzzle.h"

enum { ROW_GEARS = 6, ROW_COMMANDS = 8 };

/* Of a larger puzzle, it holds the counts and as much as fits. */
typedef struct {
    Scoring scoring;
    int gear_count;
    int command_count;
    Gear gears[ROW_GEARS];
    Command commands[ROW_COMMANDS];
} Row;

/* A gear whose only S pole is this tooth. */
#define TOOTH(tooth) (1 << (GEAR_TEETH - 1 - (tooth)))

/* The three teeth that one command can leave at the top. */
enum { TOP_TEETH = TOOTH(GEAR_TEETH - 1) | TOOTH(TOOTH_TOP) | TOOTH(1) };

/* The gear whose only S pole is at the top after this turn. */
static inline Gear tooth_raised_by(int turn) {
    return gear_turned(TOOTH(TOOTH_TOP), -turn);
}

static inline const Row *row_of(const Run *run) {
    return run->detail;
}

static inline bool row_fits(const Row *row) {
    return row->gear_count <= ROW_GEARS && row->command_count <= ROW_COMMANDS;
}

static inline bool row_is_one_command(const Row *row) {
    return row_fits(row) && row->command_count == 1;
}

/* Works out every run's right answer. */
void row_runs_study(Casebook *book);

/* One of a run's commands on its own: the gears around it, as the earlier commands leave them. */
Row row_at_command(const Run *run, int index);
/* Every pole is N, but for the one that turning this gear so many times brings to the top. */
Row row_of_lone_gear(const Row *like, Command command, int times);
/* How the first command should turn each gear. */
void row_turns(const Row *row, int8_t turns[ROW_GEARS]);
/* Whether two rows are the same, apart from these teeth. */
bool rows_match(const Row *a, const Row *b, int ignored_teeth);

void row_encode(const Row *row, Text *code);
/* These give the run of a row, or NULL while there is none. The second also asks for it. */
const Run *row_run(const Casebook *book, const Row *row);
const Run *row_want(Casebook *book, const Row *row);

#endif
