/* What makes a faulty program's gears differ from the right ones, for a picture to point at. It is
 * found by trying the program on slightly changed gears, so a new mistake needs no entry here. */
#ifndef GEARS_MISTAKES_DIFFERENCE_H
#define GEARS_MISTAKES_DIFFERENCE_H

#include "gears/mistakes/program.h"

typedef enum {
    ROWS_AGREE,
    /* A contact is judged wrongly. */
    OTHER_TEETH_ARE_COMPARED,
    TURNED_GEAR_IS_COMPARED,
    VERDICT_IS_INVERTED,
    CONTACT_IS_IGNORED,
    /* The contacts are right, and the turns are not. */
    STOP_IS_PASSED,
    OLD_TURN_IS_KEPT,
    GEAR_TURNS_THE_OTHER_WAY,
    /* The turns are right, and the teeth are not. */
    TURN_IS_NOT_APPLIED,
    TOOTH_IS_COPIED,
    /* The teeth are right, and the answer is not. */
    POINTS_DIFFER,
} GearsDifferenceKind;

enum { NO_TOOTH = -1, NO_CONTACT = -1 };

typedef struct {
    GearsDifferenceKind kind;
    int step;    /* the number of commands done when it shows */
    int gear;    /* of those that go wrong, the nearest to the command */
    int contact; /* the contact that is misjudged or passed, or NO_CONTACT */
    /* The teeth that the program compares there: of the left gear, and of the right one. */
    int compared[2];
    int copied;  /* the old tooth that ends up in several places, or NO_TOOTH */
    Gear copies; /* those places, as S poles */
} GearsDifference;

GearsDifference gears_difference(const GearPuzzle *puzzle, const GearProgram *faulty);
const char *gears_difference_name(GearsDifferenceKind kind);

/* Whether the program's first command turns a gear before comparing it at this contact. */
bool gears_compares_turned(const GearPuzzle *puzzle, const GearProgram *faulty, int contact);

#endif
