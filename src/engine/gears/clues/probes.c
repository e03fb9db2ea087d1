#include "gears/clues/probes.h"

#include "base/random.h"
#include "gears/clues/commands.h"
#include "gears/code.h"

/* The gears in the set `south` score. The command goes to one of the others, and moves nothing. */
static Row score_row(Scoring scoring, int gear_count, int south) {
    Row row = {scoring, gear_count, 1, {0}, {{0, CLOCKWISE}}};
    for (int i = 0; i < gear_count; i++) {
        if (south & 1 << i) {
            row.gears[i] = TOP_TEETH;
        } else {
            row.commands[0].gear = (int16_t)i;
        }
    }
    return row;
}

static void want_scores(Casebook *book, Scoring scoring, int gear_count) {
    const int all = (1 << gear_count) - 1;
    Row row = score_row(scoring, gear_count, all - 1);
    row_want(book, &row);
    for (int gear = 0; !book->by_hand && gear <= gear_count; gear++) {
        row = score_row(scoring, gear_count, 1 << gear & all);
        row_want(book, &row);
    }
}

static void want_lone_turns(Casebook *book, const Row *like, int gear, int times) {
    for (int turn = CLOCKWISE; turn >= ANTICLOCKWISE; turn -= 2) {
        const Row row = row_of_lone_gear(like, (Command){(int16_t)gear, (int8_t)turn}, times);
        row_want(book, &row);
    }
}

/* The lead's commands, each on its own. The first that is wrong is read. */
static void want_lead(Casebook *book, const Run *lead) {
    const int most = book->by_hand ? 3 : ROW_COMMANDS;
    const int count = row_of(lead)->command_count < most ? row_of(lead)->command_count : most;
    for (int i = 0; i < 2 * count; i++) {
        const Row alone = row_at_command(lead, i % count);
        const Row test = i < count ? row_guessing_right(&alone) : row_with_telling_tops(&alone);
        if (!run_is_wrong(row_want(book, &test))) continue;
        want_reading(book, &alone);
        if (book->test_count == 0) want_lone_turns(book, &alone, alone.commands[0].gear, 1);
        return;
    }
}

/* Every command on every pattern of contacts. The other teeth are random. */
static void want_every_command(Casebook *book, const Row *like) {
    Random random = random_seeded(0);
    for (int equal = 0; equal < 1 << (SCORED_GEARS - 1); equal++) {
        Row row = *like;
        for (int i = 0; i < SCORED_GEARS; i++) {
            row.gears[i] = (Gear)random_between(&random, 0, UINT8_MAX);
            if (i == 0) continue;
            const bool is_equal =
                gear_pole(row.gears[i - 1], TOOTH_RIGHT) == gear_pole(row.gears[i], TOOTH_LEFT);
            if (is_equal != (equal >> (i - 1) & 1)) row.gears[i] ^= TOOTH(TOOTH_LEFT);
        }
        for (int i = 0; i < 2 * SCORED_GEARS; i++) {
            row.commands[0] = command_numbered(i);
            const Row guess = row_guessing_right(&row);
            row_want(book, &guess);
        }
    }
}

/* Follows up the first few commands that were guessed to be right and were not. */
static void want_follow_ups(Casebook *book, bool is_read) {
    enum { MOST_FOLLOWED = 4 };
    int followed = 0;
    for (int i = 0; i < book->observations->count && followed < MOST_FOLLOWED; i++) {
        const Run *run = casebook_run_of(book, book->observations->items[i].code);
        if (!run_is_wrong(run) || !row_is_guess(row_of(run))) continue;
        const Row guess = row_guessing_right(row_of(run));
        if (!rows_match(&guess, row_of(run), 0)) continue;
        followed++;
        if (!is_read) want_reading(book, &guess);
        /* A turn brings tooth 3 to the right contact, and tooth 5 to the left one. */
        for (int tooth = 3; tooth <= 5 && !book->by_hand; tooth += 2) {
            Row changed = guess;
            for (int k = 0; k < guess.gear_count; k++) changed.gears[k] ^= (Gear)TOOTH(tooth);
            row_want(book, &changed);
        }
    }
}

void want_rows(Casebook *book, Scoring scoring, GearFindings found) {
    const Row four = score_row(scoring, SCORED_GEARS, (1 << (SCORED_GEARS - 1)) - 1);
    Text opening = {0};
    row_encode(&four, &opening);
    /* A count says only how many gears were guessed rightly, so reading it takes more guesses. */
    const Run *lead = casebook_begin_probing(book, &opening, scoring == SCORING_COUNT ? 11 : 8);
    if (!lead) return;
    const bool all = !book->by_hand;

    want_scores(book, scoring, SCORED_GEARS);
    if (all && scoring == SCORING_COUNT) want_scores(book, scoring, ROW_GEARS);
    if (book->test_count > 0 || found.score_fault) return;

    for (int gear = 0; all && gear < SCORED_GEARS; gear++) want_lone_turns(book, &four, gear, 1);
    want_lead(book, lead);
    if (book->test_count > 0 || found.turn_fault) return;

    if (!found.wrong_command && row_of(lead)->command_count > 1) {
        want_lone_turns(book, &four, 0, 2);
        want_lone_turns(book, &four, 0, 1);
        want_lone_turns(book, &four, 0, GEAR_TEETH);
    }
    if (all) want_every_command(book, &four);
    if (book->test_count == 0) want_follow_ups(book, found.wrong_command);
}
