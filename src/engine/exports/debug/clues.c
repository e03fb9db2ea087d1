/* The export that finds clues in a program's answers. */
#include "gears/clues/clues.h"

#include "exports/debug/suspects.h"
#include "exports/exports.h"
#include "exports/reply.h"
#include "tiles/clues/clues.h"

/* A run can be a witness on two counts, and is listed once. */
static void json_witnesses(Json *json, const Run *const witnesses[WITNESSES_MAX]) {
    json_array(json, "witnesses");
    for (int i = 0; i < WITNESSES_MAX; i++) {
        int first = 0;
        while (witnesses[first] != witnesses[i]) first++;
        if (witnesses[i] && first == i) json_int(json, NULL, witnesses[i]->observation);
    }
    json_end_array(json);
}

static void json_clue(Json *json, const Clue *clue) {
    json_object(json, NULL);
    json_string(json, "id", clue->id);
    json_witnesses(json, clue->witnesses);
    json_array(json, "facts");
    for (int i = 0; i < clue->fact_count; i++) json_int(json, NULL, clue->facts[i]);
    json_end_array(json);
    json_end_object(json);
}

static void json_turns(Json *json, const char *key, const int8_t *turns, int count) {
    json_array(json, key);
    for (int i = 0; i < count; i++) json_int(json, NULL, turns[i]);
    json_end_array(json);
}

static void json_wrong_command(Json *json, const WrongCommand *wrong) {
    const Row *row = row_of(wrong->run);
    json_object(json, "wrongCommand");
    json_string(json, "code", wrong->run->code);
    json_gears(json, "before", row->gears, row->gear_count);
    json_array(json, "command");
    json_int(json, NULL, row->commands[0].gear + 1);
    json_int(json, NULL, row->commands[0].turn);
    json_end_array(json);
    json_turns(json, "expected", wrong->expected, row->gear_count);
    json_turns(json, "got", wrong->got, row->gear_count);
    json_witnesses(json, wrong->witnesses);
    json_end_object(json);
}

static const char *reply_with_clues(Casebook *book, const char *code, int move_limit) {
    GearPuzzle puzzle;
    WrongCommand wrong = {0};
    if (gear_puzzle_from_code(&puzzle, code)) {
        wrong = gears_find_clues(book, puzzle.scoring);
    } else if (!in_range(move_limit, 0, BOARD_MAX_MOVES)) {
        return reply_refused();
    } else if (!tiles_find_clues(book, move_limit, &HOST_WATCHER)) {
        return reply_stopped();
    }
    Json *json = reply_begin();
    json_array(json, "clues");
    for (int i = 0; i < book->clue_count; i++) json_clue(json, &book->clues[i]);
    json_end_array(json);
    if (wrong.run) json_wrong_command(json, &wrong);
    json_array(json, "tests");
    for (int i = 0; i < book->test_count; i++) {
        json_string(json, NULL, text_string(&book->tests[i]));
    }
    json_end_array(json);
    return reply_end();
}

const char *api_debug_clues(const char *code, int move_limit, const char *observations,
                            int by_hand) {
    const Subject *subject = subject_of(code);
    if (!subject) return reply_refused();
    Observations said;
    Casebook book = {0};
    const bool is_valid =
        suspects_read(subject, observations, &said) && casebook_open(&book, &said, by_hand);
    const char *reply = is_valid ? reply_with_clues(&book, code, move_limit) : reply_refused();
    casebook_free(&book);
    observations_free(&said);
    return reply;
}
