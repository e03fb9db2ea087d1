/* Searches for the boards of src/engine/tiles/mistakes/chosen.c: `make chosen-boards MOVES=5`.
 *
 * It plays every dialogue at once, the largest set of suspects first, and climbs to a better board
 * wherever those that it has so far separate the suspects poorly. The places that are left go to
 * the rules that fail on the fewest boards, so that each has predictions to make. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "diagnosis/choice.h"
#include "tiles/code.h"
#include "tiles/lesson/generate.h"
#include "tiles/lesson/symmetry.h"
#include "tiles/mistakes/chosen.h"
#include "tiles/mistakes/mistakes.h"

enum { MOST_NODES = 2 * RULES_MAX, ORDERS = 24, HIGHEST = 9, SIZE = 4, BOARDS_FOR_PREDICTIONS = 8 };

static Board boards[CHOSEN_BOARDS];
static int board_count;
static Random random_source;
static int effort; /* in outcomes worked out for one board */

static void chosen_so_far(int index, int move_limit, Text *code) {
    (void)move_limit;
    Board board = {.size = 1, .cells = {1}};
    if (index % CHOSEN_BOARDS < board_count) {
        board = board_image(&boards[index % CHOSEN_BOARDS], index / CHOSEN_BOARDS % IMAGE_COUNT);
    }
    board_encode(&board, code);
}

static double score(Diagnosis *suspects, const Board *board) {
    if (board_largest(board) == 0) return -1;
    Text code = {0};
    board_encode(board, &code);
    const double separated = choice_separation(suspects, code.chars, ASK_ANSWER);
    text_free(&code);
    return separated;
}

static int any(int low, int high) {
    return random_between(&random_source, low, high);
}

static void change(Board *board) {
    uint8_t *cell = &board->cells[any(0, SIZE * SIZE - 1)];
    uint8_t *other = &board->cells[any(0, SIZE * SIZE - 1)];
    const int old = *cell;
    const int kind = any(0, 9);
    if (kind < 3) *cell = *other, *other = (uint8_t)old;
    if (kind >= 3 && kind < 6) *cell = *other;
    if (kind >= 6) *cell = (uint8_t)any(0, HIGHEST);
}

static double climb(Diagnosis *suspects, Board *best) {
    enum { STARTS = 3, FEWEST_RULES = 12 };
    const int steps = effort / STARTS / (FEWEST_RULES + diagnosis_fitting(suspects).rules);
    double most = -1;
    for (int start = 0; start < STARTS && most < 1; start++) {
        Board now;
        double height = -1;
        for (int step = 0; step < steps && height < 1; step++) {
            Board next = now;
            if (step < steps / 4 || height <= 0) {
                const int lowest = any(1, HIGHEST - 3);
                const BoardRecipe recipe = {SIZE, any(70, 120), lowest, any(lowest + 2, HIGHEST)};
                board_generate(&next, recipe, &random_source);
            } else {
                for (int changes = any(1, 2); changes > 0; changes--) change(&next);
            }
            const double scored = score(suspects, &next);
            if (scored >= height) height = scored, now = next;
        }
        if (height > most) most = height, *best = now;
    }
    return most;
}

/* The test for these suspects: one of the boards so far, or a new one that is clearly better. */
static bool test_for(Diagnosis *suspects, Text *code) {
    const double good = suspects->rules[RIGHT_RULE].fits ? 1 : 0.48;
    const bool found = choose_test(suspects, &(Observations){0}, ASK_ANSWER, code);
    const double known = found ? choice_separation(suspects, code->chars, ASK_ANSWER) : 0;
    /* Some orders of the directions never differ, and no order is worth a board of its own. */
    const Fitting fitting = diagnosis_fitting(suspects);
    const bool only_orders =
        fitting.mistakes == 1 && suspects->rules[fitting.first].variants >= ORDERS;
    if (only_orders || fitting.first >= suspects->named_count) return found;
    if (known >= good || board_count == CHOSEN_BOARDS - BOARDS_FOR_PREDICTIONS) return found;
    Board board;
    if (climb(suspects, &board) <= known * 1.1) return found;
    boards[board_count++] = board;
    (void)fprintf(stderr, "board %d, for %d rules\n", board_count,
                  diagnosis_fitting(suspects).rules);
    text_free(code);
    board_encode(&board, code);
    return true;
}

/* Adds a set of suspects for each answer that the test can get. */
static int split(Diagnosis suspects, const char *code, Diagnosis *parts) {
    int count = 0;
    for (Diagnosis left = suspects; diagnosis_fitting(&left).rules > 0; count++) {
        Text said = {0};
        diagnosis_outcome(&left, diagnosis_fitting(&left).first, code, ASK_ANSWER, &said);
        parts[count] = left;
        diagnosis_observe(&parts[count], (Observation){code, ASK_ANSWER, said.chars});
        for (int rule = 0; rule < left.rule_count; rule++) {
            left.rules[rule].fits &= !parts[count].rules[rule].fits;
        }
        text_free(&said);
    }
    return count;
}

/* The tests that a right program gets come first. */
static int urgency(const Diagnosis *suspects) {
    const int rules = diagnosis_fitting(suspects).rules;
    return rules > 1 && suspects->rules[RIGHT_RULE].fits ? RULES_MAX : rules;
}

static void play_dialogues(const Diagnosis *all) {
    static Diagnosis open[MOST_NODES];
    open[0] = *all;
    for (int count = 1;;) {
        int next = 0;
        for (int i = 1; i < count; i++) next = urgency(&open[i]) > urgency(&open[next]) ? i : next;
        if (urgency(&open[next]) < 2) return;
        Diagnosis suspects = open[next];
        open[next] = open[--count];
        Text code = {0};
        if (test_for(&suspects, &code)) count += split(suspects, code.chars, &open[count]);
        text_free(&code);
    }
}

static void count_failures(Diagnosis *all, int board, int failures[RULES_MAX]) {
    for (int symmetry = 0; symmetry < IMAGE_COUNT; symmetry++) {
        Text code = {0};
        Text right = {0};
        chosen_so_far(symmetry * CHOSEN_BOARDS + board, 0, &code);
        diagnosis_outcome(all, RIGHT_RULE, code.chars, ASK_ANSWER, &right);
        for (int rule = 1; rule < all->rule_count; rule++) {
            failures[rule] += !diagnosis_says(all, rule, code.chars, right.chars);
        }
        text_free(&code);
        text_free(&right);
    }
}

static void serve_the_rarest(Diagnosis *all) {
    int failures[RULES_MAX] = {0};
    for (int board = 0; board < board_count; board++) count_failures(all, board, failures);
    while (board_count < CHOSEN_BOARDS) {
        int fewest = CHOSEN_BOARDS * IMAGE_COUNT;
        for (int rule = 1; rule < all->named_count; rule++) {
            if (all->rules[rule].fits && failures[rule] < fewest) fewest = failures[rule];
        }
        Diagnosis rare = *all;
        for (int rule = 1; rule < all->rule_count; rule++) {
            rare.rules[rule].fits &= failures[rule] <= fewest + 2;
        }
        climb(&rare, &boards[board_count++]);
        count_failures(all, board_count - 1, failures);
    }
}

int main(int count, char **arguments) {
    if (count != 3) return EXIT_FAILURE;
    effort = (int)strtol(arguments[2], NULL, 10);
    random_source = random_seeded(1);
    Subject subject = TILES_SUBJECT;
    subject.small_test = chosen_so_far;
    Diagnosis all;
    diagnosis_begin(&all, &subject, (int)strtol(arguments[1], NULL, 10), NULL);
    play_dialogues(&all);
    effort /= 4;
    serve_the_rarest(&all);
    for (int board = 0; board < board_count; board++) {
        for (int cell = 0; cell < SIZE * SIZE; cell++) {
            printf("%s%d", cell == 0 ? "\"" : &" "[cell % SIZE != 0], boards[board].cells[cell]);
        }
        puts("\",");
    }
    return EXIT_SUCCESS;
}
