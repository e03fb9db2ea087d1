#include <string.h>

#include "base/code.h"
#include "base/require.h"
#include "check.h"
#include "tiles/code.h"
#include "tiles/slide.h"

typedef struct {
    Text text;
    int limit;
    bool labelled, leaves_only, restores, drops_tile;
} Printer;

static void print_search(Printer *printer, Board *board, int depth) {
    if (printer->labelled) {
        text_add(&printer->text, "depth ");
        text_add_int(&printer->text, depth);
    }
    const bool prints = !printer->leaves_only || depth == printer->limit;
    for (int cell = 0; prints && cell < board_cell_count(board); cell++) {
        text_add_char(&printer->text, cell % board->size == 0 ? '\n' : ' ');
        text_add_int(&printer->text, tile_value(board->cells[cell]));
    }
    text_add_char(&printer->text, '\n');
    for (Direction direction = UP; depth < printer->limit && direction <= RIGHT; direction++) {
        const Board saved = *board;
        slide(board, direction);
        if (printer->drops_tile && direction == LEFT) board->cells[0] = 0;
        print_search(printer, board, depth + 1);
        if (printer->restores) *board = saved;
    }
}

/* A copy with pieces cut out, repeated and put in. */
static const char *damaged(Random *random, const Text *text) {
    static const char *const PIECES[] = {
        "\n",
        "\n\n",
        " ",
        "[",
        "[[",
        "]]",
        "(",
        ")",
        ":",
        "-",
        ".",
        "0",
        "7",
        "\n2\n",
        "depth 1\n",
        "depth -1\n",
        "depth 999\n",
        "1073741824",
        "99999999999999999999999",
        "\xEA\xB9",
        "\xFF",
    };
    Text out = {0};
    const int length = (int)text->length;
    const int longest = length / random_between(random, 1, 30) + 1;
    for (int at = random_between(random, 0, 1) * random_between(random, 0, length); at < length;) {
        const int kept = random_between(random, 1, longest < length - at ? longest : length - at);
        text_add_chars(&out, text->chars + at, (size_t)kept);
        text_add(&out, PIECES[random_between(random, 0, COUNT_OF(PIECES) - 1)]);
        at += kept + random_between(random, -kept / 2, 3);
    }
    const char *copy = keep(text_string(&out), (int)out.length);
    text_free(&out);
    return copy;
}

/* A token must be read back, and a forged one must be safe to read. */
static void follow_token(Random *random, const char *reply) {
    CHECK(!is_refusal(reply));
    if (!contains(reply, "token")) return;
    const char *token = string_in(reply, "token");
    CHECK(strcmp(string_in(api_tiles_seen(token), "token"), token) == 0);
    const int length = (int)strlen(token) - CODE_CHECKSUM_DIGITS;
    for (int i = 0; i < 8; i++) {
        Text forged = {0};
        const int at = random_between(random, 1, length - 1);
        text_add_chars(&forged, token, (size_t)at);
        code_add(&forged, (uint32_t)random_between(random, 0, CODE_RADIX - 1), 1);
        text_add_chars(&forged, token + at + i % 2, (size_t)(length - at - i % 2));
        code_seal(&forged);
        const char *seen = api_tiles_seen(keep(forged.chars, (int)forged.length));
        CHECK(is_refusal(seen) || contains(seen, "kind"));
        text_free(&forged);
    }
}

static const char *random_code(Random *random, int size) {
    return string_in(api_tiles_random(size, 70, 8, random_between(random, 0, 9999)), "code");
}

void test_printed(Random *random) {
    static const char *const OUTCOMES[] = {"", "0", "8", "16", "n7", "99999999999999999999"};
    for (int round = 0; round < 96; round++) {
        const int size = round == 0 ? BOARD_MAX_SIZE : random_between(random, 1, 5);
        const char *code = random_code(random, size);
        Board board;
        CHECK(board_decode(&board, code, strlen(code)) == CODE_OK);
        Printer printer = {.limit = round == 0 ? 1 : 3,
                           .labelled = round % 2 == 0,
                           .leaves_only = round % 8 == 7,
                           .restores = round % 3 != 1,
                           .drops_tile = round % 3 == 2};
        print_search(&printer, &board, 0);
        const char *reply = api_tiles_printed(code, printer.limit, text_string(&printer.text), "");
        CHECK(round % 3 != 0 || !contains(reply, "\"faulty\":true"));
        follow_token(random, reply);
        for (int i = 0; i < COUNT_OF(OUTCOMES); i++) {
            const char *puzzle = i == 0 ? random_code(random, random_between(random, 1, 4)) : code;
            const int limit = i == 1 ? 0 : printer.limit;
            follow_token(random, api_tiles_printed(puzzle, limit, damaged(random, &printer.text),
                                                   OUTCOMES[i]));
        }
        text_free(&printer.text);
    }
    CHECK(is_refusal(api_tiles_printed("t", 5, "", "")));
    CHECK(is_refusal(api_tiles_seen("")));
}
