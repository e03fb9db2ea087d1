/* A row of gears as five lines of text, for comparing with a program's debug output. */
#ifndef GEARS_LESSON_PICTURE_H
#define GEARS_LESSON_PICTURE_H

#include "base/text.h"
#include "gears/gear.h"

void gears_draw(const Gear *gears, int count, const char *line_end, Text *text);

#endif
