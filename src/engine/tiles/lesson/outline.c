#include "tiles/lesson/outline.h"

#include <string.h>

#include "base/code.h"
#include "tiles/lesson/pace.h"
#include "tiles/lesson/seen.h"

enum { OUTLINE_CODE_KIND = 'o', BOARD_DIGITS = 3, SLOTS = 2 * OUTLINE_MAX_LEAVES };

typedef struct {
    Outline *outline;
    Pace pace;
    int nodes;
    uint64_t hashes[SLOTS]; /* a board's number is the slot of its hash; 0 is a free one */
} Maker;

static uint16_t number_of(Maker *maker, const Board *board) {
    const uint64_t hash = board_hash(board) + 1;
    size_t slot = hash % SLOTS;
    while (maker->hashes[slot] != 0 && maker->hashes[slot] != hash) slot = (slot + 1) % SLOTS;
    maker->hashes[slot] = hash;
    return (uint16_t)slot;
}

static void visit(Maker *maker, const Board *board, int largest, int node) {
    Outline *outline = maker->outline;
    outline->largest[node] = (uint8_t)largest;
    outline->board[node] = number_of(maker, board);
    const double done = (double)++maker->nodes / outline_level(outline->move_limit + 1);
    if (node >= outline_level(outline->move_limit) || pace_stops(&maker->pace, board, done)) return;

    for (Direction direction = UP; direction <= RIGHT; direction++) {
        Board next;
        board_copy(&next, board);
        const int made = slide(&next, direction).largest_made;
        visit(maker, &next, made > largest ? made : largest, outline_child(node, direction));
    }
}

bool outline_make(Outline *outline, const Board *board, int move_limit, const Watcher *watcher) {
    outline->move_limit = move_limit;
    Maker maker = {.outline = outline, .pace.watcher = watcher};
    visit(&maker, board, board_largest(board), 0);
    return !maker.pace.stopped;
}

void outline_encode(const Outline *outline, Text *code) {
    code_begin(code, OUTLINE_CODE_KIND);
    for (int node = 0; node < outline_level(outline->move_limit + 1); node++) {
        code_add(code, outline->largest[node], 1);
        code_add(code, outline->board[node], BOARD_DIGITS);
    }
    code_seal(code);
}

bool outline_decode(Outline *outline, const char *code, int move_limit) {
    CodeReader reader;
    if (code_open(&reader, OUTLINE_CODE_KIND, code, strlen(code)) != CODE_OK) return false;
    outline->move_limit = move_limit;
    for (int node = 0; node < outline_level(move_limit + 1); node++) {
        outline->largest[node] = (uint8_t)code_take(&reader, 1);
        outline->board[node] = (uint16_t)code_take(&reader, BOARD_DIGITS);
        if (outline->largest[node] > BOARD_MAX_EXPONENT) return false;
    }
    return code_finished(&reader);
}
