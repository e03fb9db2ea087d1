/* The engine's host during fuzzing: it checks every reply and stops long work. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/require.h"
#include "fuzz.h"

enum { MOST_REPORTS = 400 };

static char *kept[256];
static int kept_count;
static int reports_left;

char *keep(const char *chars, int length) {
    CHECK(kept_count < COUNT_OF(kept));
    char *copy = memory_new((size_t)length + 1, 1);
    kept[kept_count++] = memcpy(copy, chars, (size_t)length);
    return copy;
}

Random input_begin(const uint8_t *bytes, size_t length) {
    while (kept_count > 0) free(kept[--kept_count]);
    uint32_t hash = 0;
    for (size_t i = 0; i < length; i++) hash = hash * 31 + bytes[i];
    Random random = random_seeded(hash);
    reports_left = random_between(&random, 0, MOST_REPORTS);
    return random;
}

/* A search that sends partial results works long between reports, so its first one ends it. */
bool host_should_stop(double done, const char *partial) {
    CHECK(done >= 0 && done <= 1);
    CHECK(!partial || contains(partial, "\"exact\":false"));
    return partial || --reports_left < 0;
}

bool is_utf8(const char *string) {
    static const uint32_t LEAST[] = {0, 0x80, 0x800, 0x10000};
    for (const uint8_t *at = (const uint8_t *)string; *at;) {
        const uint8_t lead = *at++;
        if (lead < 0x80) continue;
        if (lead < 0xC0 || lead > 0xF4) return false;
        const int tail = 1 + (lead >= 0xE0) + (lead >= 0xF0);
        uint32_t point = lead & (0x3FU >> tail);
        for (int i = 0; i < tail; i++, at++) {
            if ((*at & 0xC0) != 0x80) return false;
            point = point << 6 | (*at & 0x3FU);
        }
        const bool surrogate = point >= 0xD800 && point <= 0xDFFF;
        if (point < LEAST[tail] || point > 0x10FFFF || surrogate) return false;
    }
    return true;
}

/* Every string and bracket closes, and no control character stands bare. */
static bool is_closed(const char *json) {
    int depth = 0;
    bool quoted = false;
    for (const char *at = json; *at; at++) {
        if ((uint8_t)*at < ' ' || (*at == '\\' && at[1] != 'u')) return false;
        if (*at == '"') quoted = !quoted;
        if (!quoted) depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        if (depth == 0) return *at == '}' && at[1] == '\0';
    }
    return false;
}

bool is_stopped(const char *reply) {
    return strcmp(reply, "null") == 0;
}

const char *checked(const char *reply) {
    CHECK(is_utf8(reply));
    CHECK(is_stopped(reply) ? reports_left < 0 : is_closed(reply));
    return keep(reply, (int)strlen(reply));
}

const char *accepted(const char *reply) {
    CHECK(!is_refusal(reply));
    return checked(reply);
}

bool same_string(const char *reply, const char *key, const char *string) {
    return strcmp(string_in(reply, key), string) == 0;
}
