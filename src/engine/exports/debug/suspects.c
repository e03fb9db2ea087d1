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

bool suspects_begin(Diagnosis *diagnosis, const char *code, int move_limit) {
    GearPuzzle puzzle;
    if (gear_puzzle_from_code(&puzzle, code)) {
        diagnosis_begin(diagnosis, &GEARS_SUBJECT, (int)puzzle.scoring, &HOST_WATCHER);
        return true;
    }
    diagnosis_begin(diagnosis, &TILES_SUBJECT, move_limit, &HOST_WATCHER);
    return subject_of(code) && in_range(move_limit, 0, SEARCH_MAX_MOVES);
}

bool suspects_read(const Subject *subject, const char *list, Observations *observations) {
    if (!observations_read(observations, list)) return false;
    for (int i = 0; i < observations->count; i++) {
        const Observation *each = &observations->items[i];
        if (subject_of(each->code) != subject) return false;
        if (each->ask != ASK_ANSWER && !strchr(subject->closer_looks, each->ask)) return false;
    }
    return true;
}
