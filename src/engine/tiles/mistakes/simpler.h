/* The ways to make a board simpler while it stays a board that the judge could give. */
#ifndef TILES_MISTAKES_SIMPLER_H
#define TILES_MISTAKES_SIMPLER_H

#include <stdbool.h>

#include "base/text.h"

/* See Subject.simpler in diagnosis/subject.h. Every way lowers the size or the tile sum. */
bool tiles_simpler(const char *code, int way, Text *simpler);

#endif
