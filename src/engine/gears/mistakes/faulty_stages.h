/* The common wrong ways to carry out a command, by the member of GearPatch that each is for. */
#ifndef GEARS_MISTAKES_FAULTY_STAGES_H
#define GEARS_MISTAKES_FAULTY_STAGES_H

#include "gears/mistakes/program.h"

/* compare */
Stage compare_after_turning, compare_exchanged_teeth, compare_five_for_six;
/* amend_contacts */
Stage drive_when_equal, drive_neighbours_only, drive_right_only, drive_left_only;
/* decide */
Stage decide_past_a_stop_by_distance, decide_past_a_stop_by_turns, decide_over_old_plan;
/* amend_turns */
Stage turn_all_alike, turn_the_other_way;
/* clockwise */
TurnRule turn_smearing;

#endif
