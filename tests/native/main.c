/* Drives the engine's exports natively, where ASan and UBSan can watch.
 * For a new export, add calls to its suite; for a new suite, add a file and a line to SUITES. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/require.h"
#include "check.h"

static const struct {
    const char *name;
    void (*run)(Random *random);
} SUITES[] = {
    {"tiles", test_tiles},           {"gears", test_gears},     {"learn", test_learn},
    {"links", test_links},           {"reading", test_reading}, {"debug", test_debug},
    {"kernel", test_kernel},         {"patches", test_patches}, {"printed", test_printed},
    {"clues", test_clues},           {"traced", test_traced},   {"challenge", test_challenge},
    {"fast gears", test_fast_gears},
};

static int reports_until_stop;

void stop_at_report(int report) {
    reports_until_stop = report;
}

bool host_should_stop(double done, const char *partial) {
    CHECK(done >= 0 && done <= 1);
    CHECK(!partial || partial[strlen(partial) - 1] == '}');
    return reports_until_stop > 0 && --reports_until_stop == 0;
}

typedef struct Kept {
    struct Kept *earlier;
    char chars[];
} Kept;

static Kept *latest;

char *keep(const char *chars, int length) {
    Kept *kept = memory_new(1, sizeof *kept + (size_t)length + 1);
    memcpy(kept->chars, chars, (size_t)length);
    kept->earlier = latest;
    latest = kept;
    return kept->chars;
}

static void free_kept(void) {
    while (latest) {
        Kept *earlier = latest->earlier;
        free(latest);
        latest = earlier;
    }
}

int main(void) {
    for (int i = 0; i < COUNT_OF(SUITES); i++) {
        Random random = random_seeded(2048);
        SUITES[i].run(&random);
        CHECK(reports_until_stop == 0);
        free_kept();
        printf("ok %s\n", SUITES[i].name);
    }
    return 0;
}
