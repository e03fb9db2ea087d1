#include "diagnosis/observations.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Ends the next word of a space-separated list in place, and moves past it. */
static const char *take_word(char **list) {
    char *word = *list;
    *list += strcspn(word, " ");
    if (**list == ' ') *(*list)++ = '\0';
    return word;
}

bool observations_read(Observations *observations, const char *list) {
    enum { SHORTEST_OBSERVATION = 3 }; /* no code, a question and two spaces */
    *observations = (Observations){
        .items = memory_new(strlen(list) / SHORTEST_OBSERVATION + 2, sizeof(Observation)),
    };
    text_add(&observations->words, list);
    for (char *rest = observations->words.chars; rest && *rest;) {
        const char *code = take_word(&rest);
        const char *ask = take_word(&rest);
        if (strlen(ask) != 1) return false;
        observations->items[observations->count++] = (Observation){code, *ask, take_word(&rest)};
    }
    return true;
}

void observations_free(Observations *observations) {
    free(observations->items);
    text_free(&observations->words);
}

int observations_find(const Observations *observations, const char *code) {
    for (int i = 0; i < observations->count; i++) {
        const Observation *each = &observations->items[i];
        if (each->ask == ASK_ANSWER && strcmp(each->code, code) == 0) return i;
    }
    return NOT_OBSERVED;
}
