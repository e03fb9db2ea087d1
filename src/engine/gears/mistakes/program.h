/* A model of a student's program: the right one, with a list of patches. Each patch changes one
 * thing and leaves the rest, so they can be combined. */
#ifndef GEARS_MISTAKES_PROGRAM_H
#define GEARS_MISTAKES_PROGRAM_H

#include "base/watcher.h"
#include "gears/fast/lanes.h"

enum { GEAR_PROGRAM_MOST_PATCHES = 4 };

/* One command under way. */
typedef struct {
    Plan *plan;
    Gear *gears;
    int count;
    Command command;
} Work;

typedef void Stage(Work work);
typedef int PointsRule(Scoring scoring, Gear gear, int index);

/* In the order in which they run. What is left out stays as it was. Of two patches that replace the
 * same thing the later wins, while amendments all apply. */
typedef struct {
    Stage *compare;
    Stage *amend_contacts;
    Stage *decide;
    Stage *amend_turns;
    TurnRule *clockwise;
    TurnRule *anticlockwise;
    PointsRule *points;
} GearPatch;

/* With no patch, it is the right program. */
typedef struct {
    GearPatch patches[GEAR_PROGRAM_MOST_PATCHES];
} GearProgram;

/* What a program holds between commands. The plan's turns say what the last one did. */
typedef struct {
    Plan plan;
    Gear gears[GEARS_ROOM];
    int count;
} GearRow;

/* Both start a row in which nothing has turned. */
void gear_row_copy(GearRow *row, const Gear *gears, int count);
void gear_row_begin(GearRow *row, const GearPuzzle *puzzle);
void gear_program_run(const GearProgram *program, GearRow *row, Command command);
/* From the first command to the last. Returns false if the watcher stopped it. */
bool gear_program_finish(const GearProgram *program, GearRow *row, const GearPuzzle *puzzle,
                         const Watcher *watcher);
/* What the gear at `index` adds to the program's answer, and that answer. */
int gear_program_points(const GearProgram *program, Scoring scoring, Gear gear, int index);
int gear_program_answer(const GearProgram *program, Scoring scoring, const GearRow *row);

#endif
