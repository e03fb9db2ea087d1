/* What the boards that a 2048 program prints show about it. Start here.
 *
 *     reading                 the text becomes a list of boards
 *     layouts, walks, order   each board gets its caller, and each move its direction
 *     steps                   the first board that is no legal move
 *     restoring, halves       whether it has another explanation
 *     leaves                  the same, where only the last boards are printed
 *     answer                  if all are legal, where the answer goes wrong
 */
#ifndef TILES_PRINTED_EXAMINE_H
#define TILES_PRINTED_EXAMINE_H

#include "tiles/printed/finding.h"

/* Returns how many boards were read. `answer` is the program's, or NULL. */
int printed_examine(const Board *puzzle, int move_limit, const char *text, const int64_t *answer,
                    Finding *finding);

#endif
