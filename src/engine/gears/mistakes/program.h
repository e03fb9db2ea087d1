/* A model of a student's program: the right one, with a list of patches. A patch replaces a stage
 * of each command or amends its result, so any of them can be combined. */
#ifndef GEARS_MISTAKES_PROGRAM_H
#define GEARS_MISTAKES_PROGRAM_H

#include "gears/turn.h"

enum { GEAR_PROGRAM_MOST_PATCHES = 4 };

/* In the order in which they run. */
typedef enum { COMPARE, AFTER_COMPARE, DECIDE, AFTER_DECIDE, TURN, GEAR_STAGES } GearStage;

/* One command under way. */
typedef struct {
    Plan *plan;
    Gear *gears;
    int count;
    Command command;
    int direction; /* the patch's */
} Work;

typedef void Stage(Work work);

typedef struct {
    GearStage stage;
    Stage *run;
    /* For a fault that holds one way only: 1 for clockwise or to the right, -1 for the other. */
    int direction;
} GearPatch;

/* With no patch, it is the right program. */
typedef struct {
    GearPatch patches[GEAR_PROGRAM_MOST_PATCHES];
} GearProgram;

/* What a program holds between commands. The plan's turns say what the last one did. */
typedef struct {
    Plan plan;
    Gear gears[GEARS_MAX];
    int count;
} GearRow;

void gear_row_begin(GearRow *row, const GearPuzzle *puzzle);
void gear_program_run(const GearProgram *program, GearRow *row, Command command);

#endif
