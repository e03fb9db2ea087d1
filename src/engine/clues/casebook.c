#include "clues/casebook.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static bool read_number(const char *outcome, int64_t *number) {
    const bool negative = *outcome == 'n';
    const char *digits = outcome + negative;
    int64_t size = 0;
    for (const char *digit = digits; *digit; digit++) {
        if (*digit < '0' || *digit > '9') return false;
        size = size >= INT64_MAX / 10 ? INT64_MAX : size * 10 + (*digit - '0');
    }
    *number = negative ? -size : size;
    return *digits != '\0';
}

bool casebook_open(Casebook *book, const Observations *observations, bool by_hand) {
    *book = (Casebook){
        .observations = observations,
        .by_hand = by_hand,
        .runs = memory_new((size_t)observations->count + 1, sizeof(Run)),
    };
    for (int i = 0; i < observations->count; i++) {
        const Observation *each = &observations->items[i];
        if (each->ask != ASK_ANSWER || strcmp(each->outcome, NO_ANSWER) == 0) continue;
        Run run = {.code = each->code, .observation = i};
        if (!read_number(each->outcome, &run.got)) return false;
        const Run *earlier = casebook_run_of(book, run.code);
        if (!earlier || earlier->got != run.got) book->runs[book->run_count++] = run;
    }
    return true;
}

void casebook_free(Casebook *book) {
    EACH_RUN(run, book) free(run->detail);
    for (int i = 0; i < book->test_count; i++) text_free(&book->tests[i]);
    free(book->runs);
    free(book->tests);
}

/* An insertion sort, which keeps runs of equal bulk in the order asked. */
void casebook_sort(Casebook *book) {
    EACH_RUN(next, book) {
        const Run run = *next;
        Run *place = next;
        for (; place > book->runs && place[-1].bulk > run.bulk; place--) *place = place[-1];
        *place = run;
    }
}

const Run *casebook_run_of(const Casebook *book, const char *code) {
    EACH_RUN(run, book) {
        if (strcmp(run->code, code) == 0) return run;
    }
    return NULL;
}

const Run *casebook_first_wrong(const Casebook *book) {
    EACH_RUN(run, book) {
        if (run_is_wrong(run)) return run;
    }
    return NULL;
}

void casebook_add(Casebook *book, Clue clue) {
    if (book->clue_count < CLUES_MAX) book->clues[book->clue_count++] = clue;
}

Clue casebook_all_wrong(const Casebook *book, const char *id) {
    enum { SHOWN = 3 };
    Clue clue = {.id = id, .fact_count = 1};
    EACH_RUN(run, book) {
        if (!run_is_wrong(run)) continue;
        if (clue.facts[0] < SHOWN) clue.witnesses[clue.facts[0]] = run;
        clue.facts[0]++;
    }
    return clue;
}

void casebook_find_same_answer(Casebook *book) {
    enum { DIFFERENT_ANSWERS = 4 };
    Clue clue = {"same-answer", {0}, 1, {book->run_count}};
    int found = 0;
    EACH_RUN(run, book) {
        if (run->got != book->runs[0].got) return;
        bool is_new = found < DIFFERENT_ANSWERS;
        for (int i = 0; i < found; i++) is_new &= clue.witnesses[i]->right != run->right;
        if (is_new) clue.witnesses[found++] = run;
    }
    if (found == DIFFERENT_ANSWERS) casebook_add(book, clue);
}

void casebook_want(Casebook *book, Text *code) {
    bool wanted = !(book->by_hand && book->test_count > 0) &&
                  observations_find(book->observations, text_string(code)) == NOT_OBSERVED;
    for (int i = 0; wanted && i < book->test_count; i++) {
        wanted = strcmp(text_string(&book->tests[i]), text_string(code)) != 0;
    }
    if (wanted) {
        book->tests = memory_resize(book->tests, (size_t)book->test_count + 1, sizeof(Text));
        book->tests[book->test_count++] = *code;
    } else {
        text_free(code);
    }
}

const Run *casebook_begin_probing(Casebook *book, Text *opening, int most_by_hand) {
    const int asked = book->observations->count;
    const int opened = observations_find(book->observations, text_string(opening));
    int first_wrong = asked;
    EACH_RUN(run, book) {
        if (!run_is_right(run) && run->observation < first_wrong) first_wrong = run->observation;
    }
    book->began = opened == NOT_OBSERVED ? asked : opened;
    if (book->began < first_wrong) book->began = first_wrong;
    if (!book->by_hand || asked - book->began < most_by_hand) {
        EACH_RUN(run, book) {
            if (run_is_right(run) || run->observation > book->began) continue;
            casebook_want(book, opening);
            return run;
        }
    }
    text_free(opening);
    return NULL;
}
