#include "tiles/lesson/seen.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

SeenBoards seen_new(const Board *like, int boards) {
    SeenBoards seen = {.slots = 2 * (size_t)boards + 1};
    seen.entry_size = 1 + (size_t)board_cell_count(like);
    seen.entries = memory_new(seen.slots, seen.entry_size);
    return seen;
}

void seen_free(SeenBoards *seen) {
    free(seen->entries);
}

bool seen_before(SeenBoards *seen, const Board *board, int moves_left) {
    const size_t cells = seen->entry_size - 1;
    uint32_t hash = 0;
    for (size_t cell = 0; cell < cells; cell++) hash = 31 * hash + board->cells[cell];

    for (size_t slot = hash % seen->slots;; slot = (slot + 1) % seen->slots) {
        uint8_t *entry = seen->entries + slot * seen->entry_size;
        if (entry[0] != 0 && memcmp(entry + 1, board->cells, cells) != 0) continue;
        if (entry[0] > moves_left) return true;
        entry[0] = (uint8_t)(moves_left + 1);
        memcpy(entry + 1, board->cells, cells);
        return false;
    }
}
