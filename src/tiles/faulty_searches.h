/* The common wrong ways to search. Each replaces a stage of the right Program. */
#ifndef TILES_FAULTY_SEARCHES_H
#define TILES_FAULTY_SEARCHES_H

#include "tiles/program.h"

Finding search_one_shared_board(const Program *program, const Board *board);
Finding search_greedily(const Program *program, const Board *board);

bool follows_no_repeat(const Moves *path, Slide move);
bool follows_a_merge(const Moves *path, Slide move);

int reads_merges_only(const Board *board, Slide last_move, int moves_left);
int reads_leaves_only(const Board *board, Slide last_move, int moves_left);

/* The first path on which the shared board is not the board that the path should give, with the
 * shared board at the start of each call along it, and just before its last move. */
void shared_board_goes_wrong(const Program *program, const Board *board, Track *track,
                             Board *before_last);

#endif
