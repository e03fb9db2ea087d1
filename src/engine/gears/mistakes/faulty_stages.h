/* The common wrong ways to carry out a command, by the member of GearPatch that each is for. */
#ifndef GEARS_MISTAKES_FAULTY_STAGES_H
#define GEARS_MISTAKES_FAULTY_STAGES_H

#include "gears/mistakes/program.h"

/* compare */
Stage compare_after_turning, compare_after_turning_driven;
Stage compare_exchanged_teeth, compare_five_for_six;
/* amend_contacts */
Stage drive_when_equal, drive_neighbours_only, drive_right_only, drive_left_only;
/* decide */
Stage decide_past_a_stop_by_distance, decide_past_a_stop_by_turns, decide_over_old_plan;
/* amend_turns */
Stage turn_all_alike, turn_the_other_way;
/* clockwise, anticlockwise */
TurnRule turn_smearing, turn_not_at_all;
/* points */
PointsRule points_by_number, points_reversed, points_for_north;

#endif
