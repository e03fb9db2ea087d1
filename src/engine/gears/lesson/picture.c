#include "gears/lesson/picture.h"

#include <string.h>

#include "base/require.h"

enum { GEAR_WIDTH = 6 };

/* Each digit stands for the pole of that tooth. No line ends in spaces. */
static const char *const STENCIL[] = {
    "  0",   //
    " 7 1",  //
    "6   2", //
    " 5 3",  //
    "  4",
};

void gears_draw(const Gear *gears, int count, const char *line_end, Text *text) {
    for (int row = 0; row < COUNT_OF(STENCIL); row++) {
        const char *marks = STENCIL[row];
        const size_t length = (size_t)(count - 1) * GEAR_WIDTH + strlen(marks);
        char *line = memset(text_extend(text, length), ' ', length);
        for (int column = 0; marks[column]; column++) {
            for (int i = 0; marks[column] != ' ' && i < count; i++) {
                line[i * GEAR_WIDTH + column] = gear_digit(gears[i], marks[column] - '0');
            }
        }
        text_add(text, line_end);
    }
}
