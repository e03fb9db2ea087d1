#include "diagnosis/shrink.h"

/* Tries the ways in order. Returns whether some were passed over, and so need another pass. */
static bool shrink_once(const Subject *subject, Judge judge, Text *code) {
    bool passed_over = false;
    Text simpler = {0};
    int way = 0;
    while (subject->simpler(text_string(code), way, &simpler)) {
        const bool applies = simpler.length > 0;
        const Verdict verdict = applies ? judge.verdict(judge.context, &simpler) : VERDICT_PASSES;
        if (verdict == VERDICT_FAILS) {
            /* The bolder ways deserve another try. Where that is costly, they get it at once only
             * if the puzzle has become shorter. */
            const bool start_again = !judge.costly || simpler.length < code->length;
            if (start_again) way = 0;
            passed_over = !start_again;
            text_swap(code, &simpler);
        } else {
            way++;
        }
        text_free(&simpler);
        if (verdict == VERDICT_UNKNOWN) return false;
    }
    return passed_over;
}

void shrink(const Subject *subject, Judge judge, Text *code) {
    bool unfinished = true;
    while (unfinished) unfinished = shrink_once(subject, judge, code);
}

typedef struct {
    const char *verdicts;
    Text *next_test;
} Transcript;

static Verdict recall(void *context, const Text *test) {
    Transcript *transcript = context;
    if (*transcript->verdicts == '\0') {
        text_add(transcript->next_test, text_string(test));
        return VERDICT_UNKNOWN;
    }
    return *transcript->verdicts++ == 'y' ? VERDICT_FAILS : VERDICT_PASSES;
}

/* The engine keeps nothing between calls, so it shrinks again up to the first open question. */
bool shrink_next_test(const Subject *subject, const char *code, const char *verdicts, Text *test) {
    Text smallest = {0};
    text_add(&smallest, code);
    shrink(subject, (Judge){recall, &(Transcript){verdicts, test}, .costly = true}, &smallest);
    text_free(&smallest);
    return test->length > 0;
}
