/* The exports that describe and run a gears puzzle. */
#include <stdlib.h>
#include <string.h>

#include "challenge/explore.h"
#include "exports/exports.h"
#include "exports/reply.h"
#include "gears/code.h"
#include "gears/fast/planes.h"
#include "gears/lesson/game.h"
#include "gears/lesson/generate.h"
#include "gears/lesson/picture.h"
#include "gears/lesson/playback.h"
#include "gears/lesson/swea.h"
#include "gears/mistakes/program.h"

enum { MOST_LOGGED = 1000 };

static const char *describe(const GearPuzzle *puzzle) {
    Json *json = reply_begin();
    json_gear_puzzle_code(json, "code", puzzle);
    json_bool(json, "counted", puzzle->scoring == SCORING_COUNT);
    json_gears(json, "gears", puzzle->gears, puzzle->gear_count);
    json_commands(json, "commands", puzzle->commands, puzzle->command_count);
    Text text = {0};
    gear_puzzle_write(puzzle, &text);
    json_string(json, "input", text_string(&text));
    json_take_text(json, "text", &text);
    if (puzzle->scoring == SCORING_POINTS) {
        swea_write_case(puzzle, &text);
        json_take_text(json, "sweaCase", &text);
    }
    const GearsBeyondJudge beyond = gear_puzzle_beyond_judge(puzzle);
    json_array(json, "beyondJudge");
    if (beyond.gears) json_string(json, NULL, "gears");
    if (beyond.commands) json_string(json, NULL, "commands");
    json_end_array(json);
    return reply_end();
}

const char *api_gears_describe(const char *code) {
    GearPuzzle puzzle;
    return gear_puzzle_from_code(&puzzle, code) ? describe(&puzzle) : reply_refused();
}

const char *api_gears_random(int counted, int gear_count, int command_count, int seed) {
    if (!in_range(gear_count, 1, GEARS_MAX) || !in_range(command_count, 0, COMMANDS_MAX)) {
        return reply_refused();
    }
    Random random = random_seeded((uint32_t)seed);
    GearPuzzle puzzle;
    gear_puzzle_generate(&puzzle, counted ? SCORING_COUNT : SCORING_POINTS, gear_count,
                         command_count, &random);
    return gear_puzzle_is_valid(&puzzle) ? describe(&puzzle) : reply_refused();
}

static void write_plan(Json *json, const GearPuzzle *puzzle, const Gear *gears, int done) {
    const int count = puzzle->gear_count;
    Plan plan;
    plan_next(&plan, puzzle, done, gears);
    json_array(json, "turns");
    for (int i = 0; i < count; i++) json_int(json, NULL, plan.turns[i]);
    json_end_array(json);
    json_array(json, "contacts");
    for (int i = 0; i + 1 < count; i++) {
        json_contact(json, plan_contact(&plan, i));
    }
    json_end_array(json);
}

/* The puzzle's gears stand as they do after `done` commands, and are turned on from there. */
static const char *run_on(GearPuzzle *puzzle, int done, int commands) {
    if (!in_range(commands, 0, puzzle->command_count) || !in_range(done, 0, commands)) {
        return reply_refused();
    }
    if (!gears_run_fast(puzzle->gears, puzzle->gear_count, puzzle->commands + done, commands - done,
                        &HOST_WATCHER)) {
        return reply_stopped();
    }
    Json *json = reply_begin();
    json_scored_gears(json, puzzle, puzzle->gears);
    write_plan(json, puzzle, puzzle->gears, commands);
    json_begin_string(json, "picture");
    gears_draw(puzzle->gears, puzzle->gear_count, "\\n", json);
    json_end_string(json);
    return reply_end();
}

const char *api_gears_run(const char *code, int commands) {
    GearPuzzle puzzle;
    return gear_puzzle_from_code(&puzzle, code) ? run_on(&puzzle, 0, commands) : reply_refused();
}

const char *api_gears_resume(const char *code, int commands, int done, const char *teeth) {
    GearPuzzle puzzle;
    const bool is_valid = gear_puzzle_from_code(&puzzle, code) &&
                          gears_from_digits(puzzle.gears, puzzle.gear_count, teeth);
    return is_valid ? run_on(&puzzle, done, commands) : reply_refused();
}

const char *api_gears_log(const char *code, int most_commands, int most_gears) {
    GearPuzzle puzzle;
    if (!gear_puzzle_from_code(&puzzle, code) || !in_range(most_commands, 0, MOST_LOGGED) ||
        !in_range(most_gears, 0, MOST_LOGGED)) {
        return reply_refused();
    }
    GearRow row;
    gear_row_begin(&row, &puzzle);
    Json *json = reply_begin();
    json_array(json, "rows");
    for (int done = 0;; done++) {
        json_gears(json, NULL, row.gears, row.count < most_gears ? row.count : most_gears);
        if (done == most_commands || done == puzzle.command_count) break;
        gear_program_run(&(GearProgram){0}, &row, puzzle.commands[done]);
    }
    json_end_array(json);
    return reply_end();
}

const char *api_gears_targets(const char *code) {
    GearPuzzle puzzle;
    if (!gear_puzzle_from_code(&puzzle, code) || puzzle.gear_count != SCORED_GEARS) {
        return reply_refused();
    }
    const Game game = gears_game(SCORING_POINTS, SCORED_GEARS);
    Challenge start = {.game = &game, .goal = NO_GOAL, .limit = SCORED_POSITIONS};
    memcpy(start.position, puzzle.gears, SCORED_GEARS);
    const Exploration found = explore(&start, NULL);

    Json *json = reply_begin();
    json_array(json, "byScore");
    for (int score = 0; score <= HIGHEST_SCORE; score++) {
        const int node = explored_node(&found, score);
        if (node == NO_NODE) {
            json_null(json, NULL);
            continue;
        }
        uint16_t moves[SCORED_POSITIONS];
        const int count = explored_moves(&found, node, moves);
        for (int i = 0; i < count; i++) puzzle.commands[i] = command_numbered(moves[i]);
        json_commands(json, NULL, puzzle.commands, count);
    }
    json_end_array(json);
    free(found.nodes);
    return reply_end();
}
