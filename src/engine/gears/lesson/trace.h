/* The gears lesson: the stages of one command, stopped after each contact or gear. */
#ifndef GEARS_LESSON_TRACE_H
#define GEARS_LESSON_TRACE_H

#include "base/position.h"
#include "gears/lesson/playback.h"

typedef enum { BY_UNION_FIND, BY_WALKING } Method;

/* A step's place is its command and `at` a gear, both counted from 1 as in the listings. */
enum {
    GEARS_READ,    /* the command is read */
    GEARS_COMPARE, /* gear `at` with the next */
    GEARS_GROUP,   /* union-find: likewise */
    GEARS_DECIDE,  /* union-find: gear `at` */
    GEARS_SEED,    /* walking: the commanded gear gets its turn */
    GEARS_LEFT,    /* walking: does the turn reach gear `at`? */
    GEARS_RIGHT,
    GEARS_TURN,
    GEARS_SCORE, /* after the last command; its place is the command count */
    GEARS_PHASES,
};
enum { GEARS_MAX_STEPS = 3 * GEARS_MAX + GEARS_PHASES };

extern const char *const GEARS_PHASE_NAMES[GEARS_PHASES];

typedef struct {
    const GearPuzzle *puzzle;
    Method method;
    int command;       /* from 1; 0 only if there are no commands */
    const Gear *gears; /* the teeth before that command */
} GearLesson;

/* Lists the command's steps in order and returns their count. */
int gears_trace_steps(const GearLesson *lesson, Position steps[GEARS_MAX_STEPS]);

/* The steps on either side of that list, in the command before and the one after; false if none. */
bool gears_trace_step_before(const GearLesson *lesson, Position *position);
bool gears_trace_step_after(const GearLesson *lesson, Position *position);

typedef struct {
    Gear gears[GEARS_MAX];
    Plan plan;         /* its groups are as far as they are joined at this step */
    int compared;      /* contacts, from the left */
    int first_decided; /* the gears whose turn is known at this step; may be none */
    int last_decided;
} GearStep;

/* `position` is one of the listed steps. */
void gears_trace_step(const GearLesson *lesson, Position position, GearStep *step);

/* What is known at this step. */
bool gear_step_has_decided(const GearStep *step, int gear);
Contact gear_step_contact(const GearStep *step, int contact);

#endif
