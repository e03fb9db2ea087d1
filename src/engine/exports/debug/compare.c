/* The exports that show one mistake beside the right rule. */
#include "tiles/mistakes/compare.h"

#include "diagnosis/examples.h"
#include "exports/debug/suspects.h"
#include "exports/exports.h"
#include "exports/reply.h"
#include "gears/mistakes/compare.h"
#include "gears/mistakes/mistakes.h"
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
    json_moves(json, "moves", &track->moves);
    Moves order = {.count = DIRECTION_COUNT};
    for (int i = 0; i < DIRECTION_COUNT; i++) order.directions[i] = (uint8_t)program->order[i];
    json_moves(json, "order", &order);
    json_array(json, "boards");
    for (int i = 0; i <= track->moves.count; i++) json_cells(json, NULL, &track->boards[i]);
    json_end_array(json);
    json_end_object(json);
}

const char *api_tiles_compare(const char *code, int move_limit, const char *id, int variant) {
    Diagnosis diagnosis;
    Board board;
    if (!board_from_code(&board, code) || !suspects_begin(&diagnosis, code, move_limit)) {
        return reply_refused();
    }
    const int rule = diagnosis_rule(&diagnosis, id, variant);
    if (rule <= RIGHT_RULE) return reply_refused();
    const Program right = tiles_program(RIGHT_RULE, move_limit);
    const Program faulty = tiles_program(rule, move_limit);
    if (!program_can_search(&right, &board) || !program_can_search(&faulty, &board)) {
        return reply_refused();
    }
    TrackPair pair;
    tiles_compare(&right, &faulty, &board, &pair);

    Json *json = reply_begin();
    json_track(json, "right", &right, &pair.right);
    json_track(json, "faulty", &faulty, &pair.faulty);
    json_int(json, "parting", pair.parting);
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

static void json_row(Json *json, const char *key, const GearPuzzle *puzzle, const GearRow *row) {
    json_object(json, key);
    json_scored_gears(json, puzzle, row->gears);
    json_array(json, "turns");
    for (int i = 0; i < puzzle->gear_count; i++) json_int(json, NULL, row->plan.turns[i]);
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
        json_row(json, "right", &puzzle, &pair.right);
        json_row(json, "faulty", &puzzle, &pair.faulty);
        json_end_object(json);
    } while (row_pair_advance(&pair));
    json_end_array(json);
    json_int(json, "parting", pair.parting);
    return reply_end();
}
