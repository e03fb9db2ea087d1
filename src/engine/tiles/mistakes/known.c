#include "tiles/mistakes/known.h"

#include <string.h>

enum { SLOTS = 1 << 11, LONGEST_CODE = 59 };

typedef struct {
    char code[LONGEST_CODE + 1];
    int move_limit;
    uint8_t answers[RULES_MAX];
} Slot;

static Slot slots[SLOTS];

uint8_t *known_answer(int rule, Trial trial) {
    uint32_t hash = 0;
    size_t length = 0;
    while (trial.code[length]) hash = 31 * hash + (uint8_t)trial.code[length++];
    Slot *slot = &slots[hash % SLOTS];
    if (slot->move_limit != trial.setting || strcmp(slot->code, trial.code) != 0) {
        *slot = (Slot){.move_limit = trial.setting};
        /* A longer code leaves the slot without a name, so that it is never found. */
        if (length <= LONGEST_CODE) memcpy(slot->code, trial.code, length);
    }
    return &slot->answers[rule];
}
