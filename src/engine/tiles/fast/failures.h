/* The transposition table: searches that are known to have failed.
 * A hit compares the whole position, so a hash collision costs time and never changes an answer. */
#ifndef TILES_FAST_FAILURES_H
#define TILES_FAST_FAILURES_H

#include "tiles/fast/kernel.h"

/* A position as bytes: each line's length and then its tiles. */
typedef struct {
    uint32_t hash;
    size_t length;
    uint8_t bytes[BOARD_MAX_CELLS + 3 * BOARD_MAX_SIZE];
} Key;

/* `stamp` is whatever else must be equal for two positions to be the same question. */
void key_make(Key *key, const PackedLines *lines, uint8_t stamp);

typedef struct {
    uint32_t hash;
    uint16_t length;
    uint8_t moves_left;
} Slot;

typedef struct {
    size_t key_room;
    size_t most_slots;
    size_t slot_count;
    size_t stores; /* since it last grew */
    Slot *slots;
    uint8_t *keys;
} FailureTable;

/* An empty table for this board's positions. It takes memory only as it fills. */
FailureTable failures_new(const Board *board, size_t most_bytes);
void failures_free(FailureTable *table);

/* Whether this position has failed with at least as many moves left. */
bool failures_include(const FailureTable *table, const Key *key, int moves_left);
void failures_add(FailureTable *table, const Key *key, int moves_left);

#endif
