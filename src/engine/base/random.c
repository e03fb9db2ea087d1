#include "base/random.h"

Random random_seeded(uint32_t seed) {
    return (Random){.state = seed};
}

int random_between(Random *random, int low, int high) {
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    mixed ^= mixed >> 31;
    return low + (int)(mixed % (uint64_t)(high - low + 1));
}
