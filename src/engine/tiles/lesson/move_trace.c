#include "tiles/lesson/move_trace.h"

const char *const MOVE_PHASE_NAMES[MOVE_PHASES] = {"lift", "gather", "merge", "write"};

static void work_line(const Board *board, Direction direction, int index, MoveStep *step) {
    line_read(&step->read, board, direction, index);
    step->gathered = step->read;
    line_gather(&step->gathered);
    step->merged = step->gathered;
    line_merge(&step->merged);
}

/* The index in the gathered line at which a merged tile starts. */
static int source_of(const MoveStep *step, int merged_index) {
    int source = 0;
    while (step->gathered.tiles[source].origin != step->merged.tiles[merged_index].origin) source++;
    return source;
}

int move_trace_steps(const Board *board, Direction direction, Position steps[MOVE_MAX_STEPS]) {
    int count = 0;
    for (int line = 0; line < board->size; line++) {
        MoveStep work;
        work_line(board, direction, line, &work);
        steps[count++] = (Position){line, MOVE_LIFT, POSITION_NO_NUMBER};
        steps[count++] = (Position){line, MOVE_GATHER, POSITION_NO_NUMBER};
        for (int i = 0; i < work.merged.length; i++) {
            steps[count++] = (Position){line, MOVE_MERGE, source_of(&work, i)};
        }
        steps[count++] = (Position){line, MOVE_WRITE, POSITION_NO_NUMBER};
    }
    return count;
}

void move_trace_step(const Board *board, Direction direction, Position position, MoveStep *step) {
    step->board = *board;
    for (int line = 0; line <= position.place; line++) {
        work_line(board, direction, line, step);
        if (line < position.place || position.phase == MOVE_WRITE) {
            line_write_back(&step->merged, &step->board, direction, line);
        }
    }
    step->merged_so_far = position.phase == MOVE_WRITE ? step->merged.length : 0;
    for (int i = 0; position.phase == MOVE_MERGE && i < step->merged.length; i++) {
        if (source_of(step, i) <= position.at) step->merged_so_far++;
    }
}

void move_trace_motion(const Board *board, Direction direction, Motion *motion) {
    for (int cell = 0; cell < board_cell_count(board); cell++) motion->to[cell] = NO_CELL;
    for (int line = 0; line < board->size; line++) {
        MoveStep work;
        work_line(board, direction, line, &work);
        for (int distance = 0; distance < work.merged.length; distance++) {
            const Tile tile = work.merged.tiles[distance];
            const int16_t cell = (int16_t)line_cell(board->size, direction, line, distance);
            motion->to[tile.origin] = cell;
            if (tile.partner != NO_CELL) motion->to[tile.partner] = cell;
        }
    }
}
