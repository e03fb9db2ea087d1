#include "diagnosis/shrink.h"

void shrink(const Subject *subject, Judge judge, Text *code) {
    for (bool passed_over_some = true; passed_over_some;) {
        passed_over_some = false;
        Text simpler = {0};
        for (int way = 0; subject->simpler(text_string(code), way, &simpler);) {
            const Verdict verdict =
                simpler.length > 0 ? judge.verdict(judge.context, &simpler) : VERDICT_PASSES;
            if (verdict == VERDICT_FAILS) {
                /* The bold ways get another try. Where that is costly, only after a cut; after a
                 * small change they wait for the next pass. */
                if (!judge.costly || simpler.length < code->length) way = 0;
                passed_over_some = way > 0;
                text_swap(code, &simpler);
            } else {
                way++;
            }
            text_free(&simpler);
            if (verdict == VERDICT_UNKNOWN) return;
        }
    }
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
