#include "gears/clues/clues.h"

#include "gears/clues/commands.h"
#include "gears/clues/parts.h"
#include "gears/clues/probes.h"

static void find_impossible_score(Casebook *book) {
    EACH_RUN(run, book) {
        const Row *row = row_of(run);
        int highest = 0;
        for (int i = 0; i < row->gear_count; i++) {
            highest += gear_points(row->scoring, TOOTH(TOOTH_TOP), i);
        }
        if (run->got >= 0 && run->got <= highest) continue;
        casebook_add(book, (Clue){"impossible-score", {run}, 1, {highest}});
        return;
    }
}

/* Whatever else is seen, the wrong runs have some least size. */
static void find_least_size(Casebook *book) {
    const Run *first = casebook_first_wrong(book);
    if (!first) return;
    int gears = GEARS_MAX;
    const Run *shorter = NULL;
    EACH_RUN(run, book) {
        const int count = row_of(run)->gear_count;
        if (run_is_wrong(run) && count < gears) gears = count;
        if (!shorter && count <= ROW_GEARS && row_is_guess(row_of(run))) shorter = run;
    }
    const int commands = row_of(first)->command_count;
    if (gears > ROW_GEARS && shorter) {
        casebook_add(book, (Clue){"many-gears", {first, shorter}, 1, {gears}});
    } else if (commands > 1) {
        Clue clue = casebook_all_wrong(book, "many-commands");
        clue.facts[clue.fact_count++] = commands;
        casebook_add(book, clue);
    } else {
        casebook_add(book, (Clue){.id = "one-command", {first}});
    }
}

WrongCommand gears_find_clues(Casebook *book, Scoring scoring) {
    row_runs_study(book);
    casebook_find_same_answer(book);
    WrongCommand wrong = {0};
    GearFindings found = {.score_fault = find_score_fault(book)};
    /* Every other clue takes the score on trust. */
    if (!found.score_fault) {
        find_impossible_score(book);
        wrong = find_wrong_command(book);
        found.wrong_command = wrong.run;
        found.turn_fault = find_lone_turn_fault(book);
        if (!found.turn_fault) {
            find_idle_teeth(book);
            if (wrong.run) find_spreading_fault(book, &wrong);
            find_failing_commands(book);
            found.turn_fault = !wrong.run && find_repeated_turn_fault(book);
        }
        if (!found.turn_fault) find_sequence_fault(book);
    }
    if (book->clue_count == 0) find_least_size(book);
    if (!(book->by_hand && (found.score_fault || wrong.run))) want_rows(book, scoring, found);
    return wrong;
}
