#include "exports/debug/suspects.h"

#include <string.h>

#include "exports/reply.h"
#include "gears/mistakes/mistakes.h"
#include "tiles/mistakes/mistakes.h"

const Subject *subject_of(const char *code) {
    Board board;
    GearPuzzle puzzle;
    if (board_from_code(&board, code)) return &TILES_SUBJECT;
    return gear_puzzle_from_code(&puzzle, code) ? &GEARS_SUBJECT : NULL;
}

bool suspects_begin_within(Diagnosis *diagnosis, const char *code, int move_limit, int most) {
    GearPuzzle puzzle;
    if (gear_puzzle_from_code(&puzzle, code)) {
        diagnosis_begin(diagnosis, &GEARS_SUBJECT, (int)puzzle.scoring, &HOST_WATCHER);
        return true;
    }
    if (!subject_of(code) || !in_range(move_limit, 0, most)) return false;
    diagnosis_begin(diagnosis, &TILES_SUBJECT, move_limit, &HOST_WATCHER);
    return true;
}

bool suspects_begin(Diagnosis *diagnosis, const char *code, int move_limit) {
    return suspects_begin_within(diagnosis, code, move_limit, MODELLED_MOVES);
}

bool suspects_read(const Subject *subject, const char *list, Observations *observations) {
    if (!observations_read(observations, list) || !subject) return false;
    for (int i = 0; i < observations->count; i++) {
        const Observation *each = &observations->items[i];
        if (subject_of(each->code) != subject) return false;
        if (each->ask != ASK_ANSWER && !strchr(subject->closer_looks, each->ask)) return false;
    }
    return true;
}

void json_suspects(Json *json, const Diagnosis *diagnosis) {
    const Rule *rules = diagnosis->rules;
    for (int rule = 1, listed = 0; rule < diagnosis->named_count; rule++) {
        if (!rules[rule].fits || rules[rule].mistake == listed) continue;
        listed = rules[rule].mistake;
        json_object(json, NULL);
        json_string(json, "id", rules[rule].id);
        json_int(json, "variant", rules[rule].variant);
        json_end_object(json);
    }
}
