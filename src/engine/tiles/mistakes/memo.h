/* The calls that a modelled search has finished, so that it need not make them again. That is what
 * brings ten moves within reach. It forgets a call when another needs its slot. */
#ifndef TILES_MISTAKES_MEMO_H
#define TILES_MISTAKES_MEMO_H

#include "tiles/moves.h"

typedef struct {
    uint8_t *entries;
    size_t cells;
    size_t slots;
    bool by_board;
} Memo;

/* All that decides what a call does. */
typedef struct {
    const Board *board;
    const Moves *path; /* of which the length and the last move count */
} Call;

/* `by_board` is for a search that is right but for its moves. There, any finished call on the same
 * board with at least as many moves left has seen all that a new one would. */
Memo memo_new(const Board *like, int move_limit, bool by_board);
void memo_free(Memo *memo);

/* If the call is known, leaves the board and the backup as it left them. */
bool memo_replay(const Memo *memo, Call call, Board *board, Board *backup);
void memo_keep(Memo *memo, Call call, const Board *board, const Board *backup);

#endif
