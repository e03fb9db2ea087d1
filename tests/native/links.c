#include <string.h>

#include "base/code.h"
#include "check.h"

/* A copy with one character changed and a good checksum, which gets past the first guard. */
static const char *forge(const char *sealed, Random *random) {
    static const char CHARS[] = "0000111234gtv-";
    const int length = (int)strlen(sealed) - CODE_CHECKSUM_DIGITS;
    Text text = {0};
    text_add_chars(&text, sealed, (size_t)length);
    const int at = random_between(random, 0, length - 1);
    text.chars[at] = CHARS[random_between(random, 0, (int)strlen(CHARS) - 1)];
    code_seal(&text);
    const char *forged = keep(text.chars, (int)text.length);
    text_free(&text);
    return forged;
}

/* Whatever the door lets in must be safe to work on. */
static void check_usable(const char *code) {
    const bool accepted = !is_refusal(api_link_seal(code, ""));
    const char *reply = code[0] == 't' ? api_tiles_solve(code, 3) : api_gears_run(code, 0);
    CHECK(contains(reply, "\"answer\"") == accepted);
}

static void check_link(const char *code, const char *view, Random *random) {
    const char *fragment = string_in(api_link_seal(code, view), "fragment");
    const char *opened = api_link_open(fragment);
    CHECK(strcmp(string_in(opened, "code"), code) == 0);
    CHECK(strcmp(string_in(opened, "view"), view) == 0);

    for (int length = 0; fragment[length]; length++) {
        CHECK(contains(api_link_open(keep(fragment, length)), "damaged"));
    }
    for (int i = 0; i < 50; i++) {
        check_usable(forge(code, random));
        opened = api_link_open(forge(fragment, random));
        CHECK(contains(opened, "fault") || strcmp(string_in(opened, "code"), code) == 0);
    }
}

void test_links(Random *random) {
    for (int i = 1; i <= 20; i++) {
        const char *view = i % 2 ? "" : "h-n10";
        check_link(string_in(api_tiles_random(1 + i % 6, 70, 64, i), "code"), view, random);
        check_link(string_in(api_gears_random(true, i, i / 2, i), "code"), view, random);
    }
    CHECK(is_refusal(api_link_seal("", "")));
}
