/* The exports that describe, play and solve a board. */
#include <stdlib.h>

#include "base/memory.h"
#include "exports/exports.h"
#include "exports/reply.h"
#include "tiles/fast/solver.h"
#include "tiles/lesson/generate.h"
#include "tiles/lesson/replay.h"

static void write_beyond_judge(Json *json, const Board *board) {
    const BoardBeyondJudge beyond = board_beyond_judge(board);
    json_array(json, "beyondJudge");
    if (beyond.size) json_string(json, NULL, "size");
    if (beyond.tile) json_string(json, NULL, "tile");
    if (beyond.empty) json_string(json, NULL, "empty");
    json_end_array(json);
}

static const char *describe(const Board *board) {
    Json *json = reply_begin();
    json_board_code(json, "code", board);
    json_int(json, "size", board->size);
    json_cells(json, "cells", board);
    Text text = {0};
    board_write(board, true, &text);
    json_take_text(json, "text", &text);
    board_write(board, false, &text);
    json_take_text(json, "input", &text);
    write_beyond_judge(json, board);
    return reply_end();
}

const char *api_tiles_describe(const char *code) {
    Board board;
    return board_from_code(&board, code) ? describe(&board) : reply_refused();
}

const char *api_tiles_beyond_judge(const char *code) {
    Board board;
    if (!board_from_code(&board, code)) return reply_refused();
    write_beyond_judge(reply_begin(), &board);
    return reply_end();
}

const char *api_tiles_random(int size, int percent_full, int highest_tile, int seed) {
    const int highest = tile_exponent(highest_tile);
    if (!in_range(size, 1, BOARD_MAX_SIZE) || !in_range(highest, 1, JUDGE_MAX_EXPONENT)) {
        return reply_refused();
    }
    Random random = random_seeded((uint32_t)seed);
    Board board;
    board_generate(&board, (BoardRecipe){size, percent_full, 1, highest}, &random);
    return describe(&board);
}

/* `before` is NULL for the starting board. */
static void write_frame(Json *json, const Frame *frame, const Frame *before) {
    const int cells = board_cell_count(&frame->board);
    json_object(json, NULL);
    json_board_code(json, "code", &frame->board);
    json_cells(json, "cells", &frame->board);
    json_int(json, "largest", tile_value(board_largest(&frame->board)));
    json_bool(json, "changed", frame->slide.changed);
    json_int(json, "merges", frame->slide.merges);
    json_array(json, "to");
    for (int cell = 0; before && cell < cells; cell++) json_int(json, NULL, frame->motion.to[cell]);
    json_end_array(json);
    json_array(json, "winning");
    for (int cell = 0; cell < cells; cell++) {
        if (frame->winning[cell]) json_int(json, NULL, cell);
    }
    json_end_array(json);
    json_end_object(json);
}

const char *api_tiles_play(const char *code, const char *letters) {
    Board board;
    Moves moves;
    if (!board_from_code(&board, code) || !moves_parse(&moves, letters)) return reply_refused();
    Frame *frames = memory_new((size_t)moves.count + 1, sizeof *frames);
    replay(&board, &moves, frames);

    Json *json = reply_begin();
    json_array(json, "frames");
    for (int i = 0; i <= moves.count; i++) {
        write_frame(json, &frames[i], i > 0 ? &frames[i - 1] : NULL);
    }
    json_end_array(json);
    free(frames);
    return reply_end();
}

typedef struct {
    int move_limit;
    Solution solution;
} Solving;

static const char *solving_reply(const Solving *solving) {
    const Solution *solution = &solving->solution;
    Json *json = reply_begin();
    const Playout so_far = solution_so_far(solution);
    json_int(json, "answer", tile_value(so_far.best));
    json_moves(json, "moves", &so_far.moves);
    json_bool(json, "exact", solution->proven == solving->move_limit);
    json_array(json, "byDepth");
    for (int depth = 0; depth <= solution->proven; depth++) {
        json_int(json, NULL, tile_value(solution->by_depth[depth]));
    }
    json_end_array(json);
    json_int(json, "nodes", solution->nodes);
    return reply_end();
}

static bool report_solving(void *solving, double done) {
    return host_should_stop(done, solving_reply(solving));
}

const char *api_tiles_solve_within(const char *code, int move_limit, int table_bytes) {
    Board board;
    if (!board_from_code(&board, code) || !in_range(move_limit, 0, BOARD_MAX_MOVES) ||
        !in_range(table_bytes, 0, SOLVER_TABLE_BYTES)) {
        return reply_refused();
    }
    Solving solving = {.move_limit = move_limit};
    const Watcher watcher = {report_solving, &solving};
    solver_solve((SolverJob){&board, move_limit, (size_t)table_bytes, &watcher}, &solving.solution);
    return solving_reply(&solving);
}

const char *api_tiles_solve(const char *code, int move_limit) {
    return api_tiles_solve_within(code, move_limit, SOLVER_TABLE_BYTES);
}

const char *api_tiles_answer(const char *code, int move_limit) {
    Board board;
    if (!board_from_code(&board, code) || !in_range(move_limit, 0, BOARD_MAX_MOVES)) {
        return reply_refused();
    }
    const int best =
        solver_answer((SolverJob){&board, move_limit, SOLVER_TABLE_BYTES, &HOST_WATCHER});
    return best == SOLVER_CANNOT_TELL ? reply_stopped() : reply_number(tile_value(best));
}

const char *api_tiles_first_moves(const char *code, int move_limit) {
    Board board;
    if (!board_from_code(&board, code) || !in_range(move_limit, 1, BOARD_MAX_MOVES)) {
        return reply_refused();
    }
    Solution solutions[DIRECTION_COUNT];
    solver_first_moves((SolverJob){&board, move_limit, SOLVER_TABLE_BYTES, &HOST_WATCHER},
                       solutions);

    Json *json = reply_begin();
    bool exact = true;
    json_object(json, "best");
    for (Direction direction = UP; direction <= RIGHT; direction++) {
        const char key[] = {direction_letter(direction), '\0'};
        json_int(json, key, tile_value(solution_so_far(&solutions[direction]).best));
        exact = exact && solutions[direction].proven == move_limit - 1;
    }
    json_end_object(json);
    json_bool(json, "exact", exact);
    return reply_end();
}
