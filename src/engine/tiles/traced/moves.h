/* Judges each move of a traced search. A trace can watch many places and variables, and most of
 * them hold half a move or several, so this also says how much like a search of moves each is. */
#ifndef TILES_TRACED_MOVES_H
#define TILES_TRACED_MOVES_H

#include "tiles/printed/finding.h"

/* Both count different moves only, and leave out legal ones that change nothing. */
typedef struct {
    int legal_percent;
    int merit; /* the legal moves, weighted by the square of their share */
} Likeness;

/* `text` has each board under "depth D", depth first. Adds a letter to `verdicts` for each board:
 * `y` if it is one move from its parent, `n` if not, and `-` if it has no parent to follow from. */
Likeness traced_judge_moves(const Board *puzzle, const char *text, Text *verdicts);

/* `origins` is laid out like `text`, and has for each board the one that its move may have started
 * from. If they explain every move, this finds the first that its parent does not explain. */
bool traced_find_unrestored(const Board *puzzle, const char *text, const char *origins,
                            Finding *finding);

#endif
