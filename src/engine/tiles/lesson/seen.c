#include "tiles/lesson/seen.h"

#include <stdlib.h>

#include "base/memory.h"

enum { MOVES_BITS = 8, FIRST_SLOTS = 1 << 10, MOST_SLOTS = 1 << 23 };

void seen_free(SeenBoards *seen) {
    free(seen->entries);
}

uint64_t board_hash(const Board *board) {
    uint64_t hash = 1;
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        hash = (hash + board->cells[cell]) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return hash >> MOVES_BITS;
}

/* The slot that holds this hash, or the free one where it belongs. */
static uint64_t *slot_for(const SeenBoards *seen, uint64_t hash) {
    for (size_t at = (size_t)hash;; at++) {
        uint64_t *slot = &seen->entries[at & (seen->slots - 1)];
        if (*slot == 0 || *slot >> MOVES_BITS == hash) return slot;
    }
}

static bool is_full(const SeenBoards *seen) {
    return 2 * seen->count >= seen->slots;
}

static void grow(SeenBoards *seen) {
    SeenBoards old = *seen;
    seen->slots = old.slots ? 2 * old.slots : FIRST_SLOTS;
    seen->entries = memory_new(seen->slots, sizeof *seen->entries);
    for (size_t at = 0; at < old.slots; at++) {
        if (old.entries[at]) *slot_for(seen, old.entries[at] >> MOVES_BITS) = old.entries[at];
    }
    seen_free(&old);
}

bool seen_before(SeenBoards *seen, uint64_t hash, int moves_left) {
    if (is_full(seen) && seen->slots < MOST_SLOTS) grow(seen);
    uint64_t *slot = slot_for(seen, hash);
    if ((uint8_t)*slot > moves_left) return true;
    if (*slot == 0) {
        if (is_full(seen)) return false;
        seen->count++;
    }
    *slot = hash << MOVES_BITS | (uint64_t)(moves_left + 1);
    return false;
}
