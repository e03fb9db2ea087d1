/* Seeded random numbers (SplitMix64): the same seed gives the same puzzles on every machine. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

Random random_seeded(uint32_t seed);
/* A number from `low` to `high`, both included. */
int random_between(Random *random, int low, int high);

#endif
