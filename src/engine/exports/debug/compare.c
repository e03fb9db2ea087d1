/* The exports that show one mistake beside the right rule. */
#include "tiles/mistakes/compare.h"

#include "diagnosis/examples.h"
#include "exports/debug/suspects.h"
#include "exports/exports.h"
#include "exports/reply.h"
#include "gears/mistakes/compare.h"
#include "gears/mistakes/difference.h"
#include "gears/mistakes/mistakes.h"
#include "tiles/mistakes/difference.h"
#include "tiles/mistakes/mistakes.h"

const char *api_debug_counterexample(const char *code, int move_limit, const char *id,
                                     int variant) {
    Diagnosis diagnosis;
    if (!suspects_begin(&diagnosis, code, move_limit)) return reply_refused();
    const int rule = diagnosis_rule(&diagnosis, id, variant);
    if (rule <= RIGHT_RULE) return reply_refused();
    Json *json = reply_begin();
    Text example = {0};
    if (find_counterexample(&diagnosis, rule, &example)) json_take_text(json, "code", &example);
    return diagnosis.stopped ? reply_stopped() : reply_end();
}

static void json_track(Json *json, const char *key, const Program *program, const Track *track) {
    json_object(json, key);
    json_int(json, "answer", tile_value(track->best));
    json_int(json, "limit", program->move_limit);
    json_moves(json, "moves", &track->moves);
    Moves order = {.count = DIRECTION_COUNT};
    for (int i = 0; i < DIRECTION_COUNT; i++) order.directions[i] = (uint8_t)program->order[i];
    json_moves(json, "order", &order);
    json_array(json, "boards");
    for (int i = 0; i <= track->moves.count; i++) json_cells(json, NULL, &track->boards[i]);
    json_end_array(json);
    json_end_object(json);
}

static void json_directions(Json *json, const char *key, int set) {
    Moves directions = {0};
    for (Direction direction = UP; direction <= RIGHT; direction++) {
        if (set & (1 << direction)) directions.directions[directions.count++] = (uint8_t)direction;
    }
    json_moves(json, key, &directions);
}

static void json_tiles_difference(Json *json, const TilesDifference *difference) {
    json_object(json, "difference");
    json_string(json, "kind", tiles_difference_name(difference->kind));
    json_int(json, "step", difference->step);
    json_int(json, "line", difference->line);
    json_directions(json, "faultyIn", difference->faulty_in);
    json_directions(json, "followed", difference->followed);
    json_object(json, "merges");
    for (Direction direction = UP; direction <= RIGHT; direction++) {
        json_int(json, (char[]){direction_letter(direction), '\0'}, difference->merges[direction]);
    }
    json_end_object(json);
    if (difference->aside_board.size > 0) {
        json_object(json, "aside");
        json_moves(json, "moves", &difference->aside);
        json_cells(json, "board", &difference->aside_board);
        json_int(json, "cell", difference->aside_cell);
        json_end_object(json);
    }
    json_end_object(json);
}

/* Past the reach of a faulty program's own search, only some rules have an answer. */
static bool has_answer(Diagnosis *diagnosis, int rule, const char *code) {
    Text answer = {0};
    diagnosis_outcome(diagnosis, rule, code, ASK_ANSWER, &answer);
    const bool has = answer.length > 0;
    text_free(&answer);
    return has;
}

const char *api_tiles_compare(const char *code, int move_limit, const char *id, int variant) {
    Diagnosis diagnosis;
    Board board;
    if (!board_from_code(&board, code) || !suspects_begin(&diagnosis, code, move_limit)) {
        return reply_refused();
    }
    const int rule = diagnosis_rule(&diagnosis, id, variant);
    if (rule <= RIGHT_RULE) return reply_refused();
    Program right = tiles_program(RIGHT_RULE, move_limit);
    Program faulty = tiles_program(rule, move_limit);
    if (!program_can_search(&faulty, &board) && !has_answer(&diagnosis, rule, code)) {
        return diagnosis.stopped ? reply_stopped() : reply_refused();
    }
    const Watcher watcher = diagnosis_watcher(&diagnosis);
    right.watcher = faulty.watcher = &watcher;
    TrackPair pair;
    tiles_compare(&right, &faulty, &board, &pair);
    if (diagnosis.stopped) return reply_stopped();

    Json *json = reply_begin();
    json_track(json, "right", &right, &pair.right);
    json_track(json, "faulty", &faulty, &pair.faulty);
    json_int(json, "parting", pair.parting);
    const TilesDifference difference = tiles_difference(&right, &faulty, &pair);
    json_tiles_difference(json, &difference);
    if (pair.faulty.shares_board) {
        json_array(json, "shared");
        for (int i = 0; i < pair.faulty.moves.count; i++)
            json_cells(json, NULL, &pair.faulty.before[i]);
        json_end_array(json);
    }
    json_bool(json, "copiesOnce", faulty.copying == COPY_ONCE_PER_CALL);
    json_bool(json, "orderMatters", faulty.order_matters);
    return reply_end();
}

static void json_row(Json *json, const char *key, const GearPuzzle *puzzle,
                     const GearProgram *program, const GearRow *row) {
    json_object(json, key);
    json_gears(json, "gears", row->gears, row->count);
    json_array(json, "points");
    for (int i = 0; i < row->count; i++) {
        json_int(json, NULL, gear_program_points(program, puzzle->scoring, row->gears[i], i));
    }
    json_end_array(json);
    json_int(json, "answer", gear_program_answer(program, puzzle->scoring, row));
    json_array(json, "turns");
    for (int i = 0; i < puzzle->gear_count; i++) json_int(json, NULL, row->plan.turns[i]);
    json_end_array(json);
    json_end_object(json);
}

static void json_gears_difference(Json *json, GearsDifference difference) {
    json_object(json, "difference");
    json_string(json, "kind", gears_difference_name(difference.kind));
    json_int(json, "step", difference.step);
    json_int(json, "gear", difference.gear);
    json_int(json, "contact", difference.contact);
    json_array(json, "compared");
    for (int i = 0; i < 2; i++) json_int(json, NULL, difference.compared[i]);
    json_end_array(json);
    json_int(json, "copied", difference.copied);
    json_array(json, "copies");
    for (int tooth = 0; tooth < GEAR_TEETH; tooth++) {
        if (gear_pole(difference.copies, tooth) == POLE_S) json_int(json, NULL, tooth);
    }
    json_end_array(json);
    json_end_object(json);
}

const char *api_gears_compare(const char *code, const char *id, int variant) {
    enum { MOST_GEARS_TIMES_COMMANDS = 10000 }; /* every step is in the reply */
    Diagnosis diagnosis;
    GearPuzzle puzzle;
    if (!gear_puzzle_from_code(&puzzle, code) || !suspects_begin(&diagnosis, code, 0)) {
        return reply_refused();
    }
    const int rule = diagnosis_rule(&diagnosis, id, variant);
    const int count = puzzle.gear_count;
    if (rule <= RIGHT_RULE || count * puzzle.command_count > MOST_GEARS_TIMES_COMMANDS) {
        return reply_refused();
    }
    RowPair pair;
    row_pair_begin(&pair, &puzzle, gears_program(rule));

    Json *json = reply_begin();
    json_array(json, "steps");
    do {
        json_object(json, NULL);
        json_row(json, "right", &puzzle, gears_program(RIGHT_RULE), &pair.right);
        json_row(json, "faulty", &puzzle, pair.program, &pair.faulty);
        json_end_object(json);
    } while (row_pair_advance(&pair));
    json_end_array(json);
    json_int(json, "parting", pair.parting);
    json_gears_difference(json, gears_difference(&puzzle, pair.program));
    return reply_end();
}
