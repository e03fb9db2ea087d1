#include "gears/lesson/picture.h"

#include "base/require.h"

/* Each digit stands for the pole of that tooth. */
static const char *const STENCIL[] = {
    "  0   ", //
    " 7 1  ", //
    "6   2 ", //
    " 5 3  ", //
    "  4   ",
};

void gears_draw(const Gear *gears, int count, Text *text) {
    for (int row = 0; row < COUNT_OF(STENCIL); row++) {
        int spaces = 0; /* held back until a digit follows, so that no line ends in spaces */
        for (int i = 0; i < count; i++) {
            for (const char *mark = STENCIL[row]; *mark; mark++) {
                if (*mark == ' ') {
                    spaces++;
                    continue;
                }
                for (; spaces > 0; spaces--) text_add_char(text, ' ');
                text_add_int(text, gear_pole(gears[i], *mark - '0'));
            }
        }
        text_add_char(text, '\n');
    }
}
