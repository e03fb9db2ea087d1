/* A gears puzzle: a row of gears, the commands, and how the result is scored.
 * Gears are counted from 0 here, and from 1 in all text. */
#ifndef GEARS_PUZZLE_H
#define GEARS_PUZZLE_H

#include <stdbool.h>

#include "base/text.h"
#include "gears/gear.h"

enum {
    GEARS_MAX = 10000,
    COMMANDS_MAX = 10000,
    SCORED_GEARS = 4,

    JUDGE_MAX_SCORED_COMMANDS = 100,
    JUDGE_MAX_GEARS = 1000,
    JUDGE_MAX_COUNTED_COMMANDS = 1000,
};

typedef enum {
    SCORING_POINTS, /* four gears, worth 1, 2, 4 and 8 with S at 12 o'clock */
    SCORING_COUNT,  /* any number of gears, worth 1 each */
} Scoring;

typedef struct {
    int16_t gear;
    int8_t turn;
} Command;

typedef struct {
    Scoring scoring;
    int gear_count;
    int command_count;
    Gear gears[GEARS_MAX];
    Command commands[COMMANDS_MAX];
} GearPuzzle;

/* The one validator: every function in gears/ is safe on a puzzle that it accepts. */
bool gear_puzzle_is_valid(const GearPuzzle *puzzle);

/* The ways in which a puzzle is larger than any that the judge would give. */
typedef struct {
    bool gears, commands;
} GearsBeyondJudge;

GearsBeyondJudge gear_puzzle_beyond_judge(const GearPuzzle *puzzle);

/* What the gear at `index` adds to the answer. */
int gear_points(Scoring scoring, Gear gear, int index);
int gears_answer(Scoring scoring, const Gear *gears, int count);

/* Eight digits. */
void gear_write(Gear gear, Text *text);
/* A line for each command. */
void gear_puzzle_write_commands(const GearPuzzle *puzzle, Text *text);
/* The judge's input format. */
void gear_puzzle_write(const GearPuzzle *puzzle, Text *text);

#endif
