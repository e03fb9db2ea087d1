/* The known mistakes in 2048 programs, each variant a list of patches to the right Program. Rules
 * are numbered as in diagnosis/subject.h. */
#ifndef TILES_MISTAKES_VARIANTS_H
#define TILES_MISTAKES_VARIANTS_H

#include "tiles/mistakes/program.h"

Program tiles_program(int rule, int move_limit);

const char *tiles_mistake(int rule);
void tiles_variant_name(int rule, Text *name);
bool tiles_rule_applies(int rule, int move_limit);
/* Whether it is the right search with another move limit. */
bool tiles_only_depth_differs(int rule);

#endif
