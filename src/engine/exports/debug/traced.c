/* The exports that judge the steps of a traced program. */
#include "exports/exports.h"
#include "exports/reply.h"
#include "gears/traced/commands.h"
#include "tiles/traced/moves.h"

const char *api_tiles_traced(const char *code, const char *text) {
    Board puzzle;
    if (!board_from_code(&puzzle, code)) return reply_refused();
    Text verdicts = {0};
    const Likeness likeness = traced_judge_moves(&puzzle, text, &verdicts);
    Json *json = reply_begin();
    json_take_text(json, "verdicts", &verdicts);
    json_int(json, "legalPercent", likeness.legal_percent);
    json_int(json, "merit", likeness.merit);
    return reply_end();
}

const char *api_tiles_unrestored(const char *code, int move_limit, const char *text,
                                 const char *origins) {
    Board puzzle;
    if (!board_from_code(&puzzle, code) || !in_range(move_limit, 0, BOARD_MAX_MOVES)) {
        return reply_refused();
    }
    Finding finding = {.move_limit = move_limit};
    Text token = {0};
    if (traced_find_unrestored(&puzzle, text, origins, &finding)) finding_encode(&finding, &token);
    json_take_text(reply_begin(), "token", &token);
    return reply_end();
}

const char *api_gears_traced(const char *code, int first, const char *rows) {
    GearPuzzle puzzle;
    if (!gear_puzzle_from_code(&puzzle, code) || !in_range(first, 0, puzzle.command_count)) {
        return reply_refused();
    }
    Text verdicts = {0};
    int8_t turns[GEARS_MAX];
    traced_judge_commands(&puzzle, first, rows, &verdicts, turns);
    Json *json = reply_begin();
    json_array(json, "turns");
    for (int i = 0; verdicts.length > 0 && i < puzzle.gear_count; i++) {
        if (turns[i] == NO_TURN) {
            json_null(json, NULL);
        } else {
            json_int(json, NULL, turns[i]);
        }
    }
    json_end_array(json);
    json_take_text(json, "verdicts", &verdicts);
    return reply_end();
}

const char *api_gears_marked(const char *code) {
    GearPuzzle puzzle;
    if (!gear_puzzle_from_code(&puzzle, code)) return reply_refused();
    traced_mark_gears(&puzzle);
    json_gear_puzzle_code(reply_begin(), "code", &puzzle);
    return reply_end();
}
