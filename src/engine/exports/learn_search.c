/* The exports for the lesson "the search". */
#include <string.h>

#include "exports/exports.h"
#include "exports/reply.h"
#include "tiles/code.h"
#include "tiles/lesson/cost.h"
#include "tiles/lesson/search_trace.h"

/* Returns NULL, or the reply that says why there is no lesson. */
static const char *lesson_from(SearchLesson *lesson, const char *code, int move_limit, int cuts) {
    const size_t length = strcspn(code, " ");
    lesson->cuts = cuts;
    if (board_decode(&lesson->board, code, length) != CODE_OK ||
        !in_range(move_limit, 0, SEARCH_MAX_MOVES) || !in_range(cuts, 0, STEPPED_CUTS)) {
        return reply_refused();
    }
    Outline *outline = &lesson->outline;
    if (code[length]) {
        return outline_decode(outline, code + length + 1, move_limit) ? NULL : reply_refused();
    }
    return outline_make(outline, &lesson->board, move_limit, &HOST_WATCHER) ? NULL
                                                                            : reply_stopped();
}

const char *api_search_outline(const char *code, int move_limit) {
    SearchLesson lesson;
    const char *failure = lesson_from(&lesson, code, move_limit, 0);
    if (failure) return failure;
    Text outline = {0};
    outline_encode(&lesson.outline, &outline);
    Text both = {0};
    board_encode(&lesson.board, &both);
    text_add_char(&both, ' ');
    text_add(&both, text_string(&outline));
    text_free(&outline);
    json_take_text(reply_begin(), "code", &both);
    return reply_end();
}

static void json_search_position(Json *json, const char *key, const SearchPosition *position) {
    if (!position->exists) return;
    Text name = {0};
    search_position_write(position, &name);
    json_take_text(json, key, &name);
}

/* One entry for each call that is under way or waiting. */
static void json_stack(Json *json, const SearchStep *step) {
    json_array(json, "stack");
    for (int level = 0; level <= step->depth; level++) {
        json_object(json, NULL);
        json_board_code(json, "code", &step->boards[level]);
        json_cells(json, "cells", &step->boards[level]);
        json_int(json, "largest", tile_value(board_largest(&step->boards[level])));
        json_array(json, "branches");
        for (Direction direction = UP; direction <= RIGHT; direction++) {
            const int branch = (int)step->now.branches[level][direction];
            if (branch >= 0) {
                json_int(json, NULL, tile_value(branch));
            } else {
                json_string(json, NULL, branch == BRANCH_SKIPPED ? "skipped" : "untried");
            }
        }
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

const char *api_search_step(const char *code, int move_limit, int cuts, const char *name) {
    SearchLesson lesson;
    SearchPosition position;
    SearchStep step;
    const char *failure = lesson_from(&lesson, code, move_limit, cuts);
    if (failure) return failure;
    if (!search_position_parse(&position, name) || !search_trace_step(&lesson, &position, &step)) {
        return reply_refused();
    }
    const Backtrack *now = &step.now;

    Json *json = reply_begin();
    json_search_position(json, "position", &position);
    json_string(json, "phase", SEARCH_PHASE_NAMES[now->phase]);
    json_moves(json, "path", &now->path);
    json_int(json, "cut", now->cut);
    json_int(json, "call", now->calls);
    json_int(json, "calls", step.total_calls);
    json_int(json, "best", tile_value(now->best));
    json_int(json, "bestBefore", tile_value(now->best_before));
    json_int(json, "ceiling", step.ceiling);
    json_int(json, "firstLeaf", backtrack_first_leaf(now));
    json_int(json, "leavesPassed", step.leaves_passed);
    json_stack(json, &step);
    json_search_position(json, "back", &step.back);
    json_search_position(json, "next", &step.next);
    json_search_position(json, "over", &step.over);
    json_search_position(json, "out", &step.out);
    json_search_position(json, "nextBest", &step.next_best);
    return reply_end();
}

const char *api_search_seek(const char *code, int move_limit, int cuts, int call,
                            const char *letters) {
    SearchLesson lesson;
    Moves path;
    const char *failure = lesson_from(&lesson, code, move_limit, cuts);
    if (failure) return failure;
    if (!moves_parse(&path, letters)) return reply_refused();
    const SearchPosition position =
        call > 0 ? search_trace_call(&lesson, call) : search_trace_towards(&lesson, &path);
    json_search_position(reply_begin(), "position", &position);
    return reply_end();
}

const char *api_search_map(const char *code, int move_limit, int cuts) {
    SearchLesson lesson;
    const char *failure = lesson_from(&lesson, code, move_limit, cuts);
    if (failure) return failure;
    SearchMap map;
    search_trace_map(&lesson, &map);

    Json *json = reply_begin();
    json_int(json, "answer", tile_value(map.answer));
    json_int(json, "calls", map.calls);
    json_array(json, "leaves");
    for (int i = 0; i < map.leaf_count; i++) json_int(json, NULL, tile_value(map.leaves[i]));
    json_end_array(json);
    json_array(json, "visited");
    for (int i = 0; i < map.leaf_count; i++) json_bool(json, NULL, map.visited[i]);
    json_end_array(json);
    json_array(json, "bestCalls");
    for (int i = 0; i < map.best_count; i++) json_int(json, NULL, map.best_calls[i]);
    json_end_array(json);

    json_array(json, "callsWithOneCut");
    for (int i = 0; i < STEPPED_CUT_KINDS; i++) json_int(json, NULL, map.calls_with_one_cut[i]);
    json_end_array(json);
    return reply_end();
}

static const char *cost_reply(const Cost *cost) {
    Json *json = reply_begin();
    json_int(json, "answer", tile_value(cost->best));
    json_int(json, "calls", cost->calls);
    json_bool(json, "exact", cost->finished);
    return reply_end();
}

static bool report_cost(void *cost, double done) {
    return host_should_stop(done, cost_reply(cost));
}

const char *api_search_cost(const char *code, int move_limit, int cuts) {
    Board board;
    if (!board_from_code(&board, code) || !in_range(move_limit, 0, BOARD_MAX_MOVES) ||
        !in_range(cuts, 0, ALL_CUTS)) {
        return reply_refused();
    }
    Cost cost;
    cost_measure(&cost, &board, move_limit, cuts, &(Watcher){report_cost, &cost});
    return cost_reply(&cost);
}

const char *api_tiles_tally(const char *code, int move_limit) {
    SearchLesson lesson;
    const char *failure = lesson_from(&lesson, code, move_limit, 0);
    if (failure) return failure;
    const Tally tally = search_trace_tally(&lesson.outline);
    Json *json = reply_begin();
    json_int(json, "reaching", tally.reaching);
    json_int(json, "sequences", tally.sequences);
    return reply_end();
}
