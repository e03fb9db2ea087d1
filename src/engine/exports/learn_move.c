/* The export for the lesson "one move". */
#include "exports/exports.h"
#include "exports/reply.h"
#include "exports/steps.h"
#include "tiles/lesson/move_trace.h"

static void json_line(Json *json, const char *key, const Line *line) {
    json_array(json, key);
    for (int i = 0; i < line->length; i++) {
        json_object(json, NULL);
        json_int(json, "value", tile_value(line->tiles[i].exponent));
        json_int(json, "cell", line->tiles[i].origin);
        json_bool(json, "merged", line->tiles[i].partner != NO_CELL);
        json_end_object(json);
    }
    json_end_array(json);
}

const char *api_move_step(const char *code, const char *letter, const char *position, int seek) {
    Board board;
    Moves move;
    if (!board_from_code(&board, code) || !moves_parse(&move, letter) || move.count != 1) {
        return reply_refused();
    }
    const Direction direction = move.directions[0];
    Position positions[MOVE_MAX_STEPS];
    const Steps steps = {positions, move_trace_steps(&board, direction, positions),
                         MOVE_PHASE_NAMES, MOVE_PHASES};
    const int index = steps_find(&steps, position, seek);
    if (index < 0) return reply_refused();
    MoveStep step;
    move_trace_step(&board, direction, positions[index], &step);

    Json *json = reply_begin();
    json_listed_step(json, &steps, index);
    json_cells(json, "cells", &step.board);
    json_line(json, "read", &step.read);
    json_line(json, "gathered", &step.gathered);
    json_line(json, "merged", &step.merged);
    json_int(json, "mergedSoFar", step.merged_so_far);
    return reply_end();
}
