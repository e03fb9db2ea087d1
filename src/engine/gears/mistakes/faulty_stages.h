/* The common wrong ways to carry out a command, by the stage that each is written for. */
#ifndef GEARS_MISTAKES_FAULTY_STAGES_H
#define GEARS_MISTAKES_FAULTY_STAGES_H

#include "gears/mistakes/program.h"

/* COMPARE */
Stage compare_after_turning, compare_exchanged_teeth, compare_five_for_six;
/* AFTER_COMPARE */
Stage drive_when_equal, drive_neighbours_only, drive_one_side;
/* DECIDE */
Stage decide_past_a_stop_by_distance, decide_past_a_stop_by_turns, decide_over_old_plan;
/* AFTER_DECIDE */
Stage turn_all_alike, turn_the_other_way;
/* TURN */
Stage turn_smearing;

#endif
