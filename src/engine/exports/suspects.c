#include "exports/suspects.h"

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
