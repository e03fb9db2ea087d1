#include "tiles/mistakes/memo.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* An entry is a tag for the path, and three boards. */
enum { BEFORE, AFTER, BACKUP, BOARDS, MOST_BYTES = 1 << 20, MOST_SLOTS = 1 << 13 };

static size_t entry_size(const Memo *memo) {
    return 1 + BOARDS * memo->cells;
}

Memo memo_new(const Board *like, int move_limit, bool by_board) {
    Memo memo = {.cells = (size_t)board_cell_count(like), .slots = 1, .by_board = by_board};
    const size_t most_calls = (size_t)1 << (2 * move_limit) >> 1;
    while (memo.slots < most_calls && memo.slots < MOST_SLOTS &&
           memo.slots * entry_size(&memo) < MOST_BYTES / 2) {
        memo.slots *= 2;
    }
    memo.entries = memory_new(memo.slots, entry_size(&memo));
    return memo;
}

void memo_free(Memo *memo) {
    free(memo->entries);
}

/* The more moves are left, the higher. Never 0, which marks an empty slot. */
static uint8_t tag_of(const Memo *memo, const Moves *path) {
    const int last = path->count > 0 && !memo->by_board ? path->directions[path->count - 1] : 0;
    return (uint8_t)(UINT8_MAX - path->count * DIRECTION_COUNT - last);
}

static uint8_t *slot_of(const Memo *memo, Call call) {
    uint32_t hash = memo->by_board ? 0 : tag_of(memo, call.path);
    for (size_t cell = 0; cell < memo->cells; cell++) hash = 31 * hash + call.board->cells[cell];
    const uint32_t mixed = hash * 0x9E3779B1U >> 16;
    return memo->entries + (mixed & (memo->slots - 1)) * entry_size(memo);
}

bool memo_replay(const Memo *memo, Call call, Board *board, Board *backup) {
    const uint8_t *entry = slot_of(memo, call);
    const uint8_t *boards = entry + 1;
    const size_t cells = memo->cells;
    const uint8_t tag = tag_of(memo, call.path);
    const bool serves = memo->by_board ? entry[0] >= tag : entry[0] == tag;
    if (!serves || memcmp(boards, call.board->cells, cells) != 0) return false;
    memcpy(board->cells, boards + AFTER * cells, cells);
    memcpy(backup->cells, boards + BACKUP * cells, cells);
    return true;
}

void memo_keep(Memo *memo, Call call, const Board *board, const Board *backup) {
    uint8_t *entry = slot_of(memo, call);
    uint8_t *boards = entry + 1;
    const size_t cells = memo->cells;
    entry[0] = tag_of(memo, call.path);
    memcpy(boards, call.board->cells, cells);
    memcpy(boards + AFTER * cells, board->cells, cells);
    memcpy(boards + BACKUP * cells, backup->cells, cells);
}
