/* The common wrong ways to search. Each replaces a stage of the right Program. */
#ifndef TILES_MISTAKES_FAULTY_SEARCHES_H
#define TILES_MISTAKES_FAULTY_SEARCHES_H

#include "tiles/mistakes/program.h"

Finding search_one_shared_board(const Program *program, const Board *board);
Finding search_greedily(const Program *program, const Board *board);

bool follows_no_repeat(const Moves *path, Slide move);
bool follows_a_merge(const Moves *path, Slide move);

int reads_merges_only(const Board *board, Slide last_move, int moves_left);
int reads_leaves_only(const Board *board, Slide last_move, int moves_left);

/* What becomes of the shared board along one path of the search. `found` gets the board that each
 * move finds, once the branches before it have had their turn. */
void follow_shared_board(const Program *program, const Board *board, const Moves *moves,
                         Track *track, Board *found);

#endif
