/* Plays a sequence and keeps every board on the way, with the tiles that form the largest one. */
#ifndef TILES_LESSON_REPLAY_H
#define TILES_LESSON_REPLAY_H

#include "tiles/lesson/move_trace.h"
#include "tiles/moves.h"

typedef struct {
    Board board;
    Slide slide;                   /* the move that led here; zero in the first frame */
    Motion motion;                 /* likewise */
    bool winning[BOARD_MAX_CELLS]; /* the tiles that end up in the last frame's largest tile */
} Frame;

/* Fills moves->count + 1 zeroed frames; the first is the starting board. */
void replay(const Board *start, const Moves *moves, Frame *frames);

#endif
