#include "tiles/lesson/replay.h"

static void mark_largest(Frame *frame) {
    const int largest = board_largest(&frame->board);
    int cell = 0;
    while (frame->board.cells[cell] != largest) cell++;
    frame->winning[cell] = largest != 0;
}

static void mark_sources(Frame *before, const Frame *after) {
    for (int cell = 0; cell < board_cell_count(&before->board); cell++) {
        const int to = after->motion.to[cell];
        before->winning[cell] = to != NO_CELL && after->winning[to];
    }
}

void replay(const Board *start, const Moves *moves, Frame *frames) {
    frames[0].board = *start;
    for (int i = 0; i < moves->count; i++) {
        Frame *next = &frames[i + 1];
        next->board = frames[i].board;
        move_trace_motion(&next->board, moves->directions[i], &next->motion);
        next->slide = slide(&next->board, moves->directions[i]);
    }
    mark_largest(&frames[moves->count]);
    for (int i = moves->count; i > 0; i--) mark_sources(&frames[i - 1], &frames[i]);
}
