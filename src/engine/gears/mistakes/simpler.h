/* The ways to make a gears puzzle simpler while it stays one that the judge could give. */
#ifndef GEARS_MISTAKES_SIMPLER_H
#define GEARS_MISTAKES_SIMPLER_H

#include <stdbool.h>

#include "base/text.h"

/* See Subject.simpler in diagnosis/subject.h. Every way removes a command, a gear or an S pole. */
bool gears_simpler(const char *code, int way, Text *simpler);

#endif
