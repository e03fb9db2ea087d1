#include "tiles/fast/failures.h"

#include <stdlib.h>
#include <string.h>

enum { WORD = sizeof(uint64_t), FIRST_SLOTS = 1024, GROWTH = 4 };

void key_make(Key *key, const PackedLines *lines, uint8_t stamp) {
    /* Reversing the order of the lines mirrors the board, so both orders should give one key.
     * Where this cheap test ties they may not, which only loses a hit. */
    const int last = lines->count - 1;
    int lean = lines->lengths[0] - lines->lengths[last];
    if (lean == 0) lean = lines->tiles[0][0] - lines->tiles[last][0];

    uint8_t *out = key->bytes;
    *out++ = stamp;
    for (int i = 0; i <= last; i++) {
        const int line = lean < 0 ? last - i : i;
        *out++ = lines->lengths[line];
        memcpy(out, lines->tiles[line], BOARD_MAX_SIZE); /* a fixed size is quicker */
        out += lines->lengths[line];
    }
    memset(out, 0, WORD);
    key->length = ((size_t)(out - key->bytes) + WORD - 1) / WORD * WORD;

    uint64_t hash = 0;
    for (size_t at = 0; at < key->length; at += WORD) {
        uint64_t word;
        memcpy(&word, key->bytes + at, WORD);
        hash = ((hash << 23 | hash >> 41) ^ word) * 0x9E3779B97F4A7C15U;
    }
    key->hash = (uint32_t)(hash >> 32);
}

FailureTable failures_new(const Board *board, size_t most_bytes) {
    size_t tiles = 0;
    for (int cell = 0; cell < board_cell_count(board); cell++) tiles += board->cells[cell] != 0;
    const size_t key_room = (1 + (size_t)board->size + tiles + WORD - 1) / WORD * WORD;
    return (FailureTable){.key_room = key_room,
                          .most_slots = most_bytes / (key_room + sizeof(Slot))};
}

void failures_free(FailureTable *table) {
    free(table->slots);
    table->slots = NULL;
    table->slot_count = 0;
}

static size_t slot_of(const FailureTable *table, const Key *key) {
    return (size_t)((uint64_t)key->hash * table->slot_count >> 32);
}

bool failures_include(const FailureTable *table, const Key *key, int moves_left) {
    if (table->slot_count == 0) return false;
    const size_t at = slot_of(table, key);
    const Slot slot = table->slots[at];
    if (slot.hash != key->hash || slot.length != key->length || slot.moves_left < moves_left) {
        return false;
    }
    const uint8_t *stored = table->keys + at * table->key_room;
    for (size_t i = 0; i < key->length; i += WORD) {
        if (memcmp(stored + i, key->bytes + i, WORD) != 0) return false;
    }
    return true;
}

/* Growing forgets everything, so that the old table and the new never need memory together. What
 * is lost took a fraction of the time that filling the new one will. */
static void grow(FailureTable *table) {
    size_t wanted = table->slot_count == 0 ? FIRST_SLOTS : GROWTH * table->slot_count;
    if (wanted > table->most_slots) wanted = table->most_slots;
    failures_free(table);
    table->stores = 0;
    /* The table only saves time. Where memory is short, a smaller one or none will do. */
    for (; wanted > 0; wanted /= 2, table->most_slots = wanted) {
        table->slots = malloc(wanted * (sizeof(Slot) + table->key_room));
        if (!table->slots) continue;
        memset(table->slots, 0, wanted * sizeof(Slot));
        table->keys = (uint8_t *)(table->slots + wanted);
        table->slot_count = wanted;
        return;
    }
}

void failures_add(FailureTable *table, const Key *key, int moves_left) {
    if (table->stores++ >= table->slot_count && table->slot_count < table->most_slots) grow(table);
    if (table->slot_count == 0) return;
    const size_t at = slot_of(table, key);
    table->slots[at] = (Slot){key->hash, (uint16_t)key->length, (uint8_t)moves_left};
    uint8_t *stored = table->keys + at * table->key_room;
    for (size_t i = 0; i < key->length; i += WORD) memcpy(stored + i, key->bytes + i, WORD);
}
