/* Union-find over gears. Each gear points at a parent; a gear that points at itself is the root,
 * which names its group. */
#ifndef GEARS_GROUPS_H
#define GEARS_GROUPS_H

#include "gears/puzzle.h"

typedef struct {
    int16_t parent[GEARS_MAX];
} Groups;

/* Puts every gear in a group of its own. */
static inline void groups_reset(Groups *groups, int count) {
    for (int gear = 0; gear < count; gear++) groups->parent[gear] = (int16_t)gear;
}

/* No path compression is needed: joining from left to right hangs every gear on its root. */
static inline int groups_find(const Groups *groups, int gear) {
    while (groups->parent[gear] != gear) gear = groups->parent[gear];
    return gear;
}

static inline void groups_join(Groups *groups, int left, int right) {
    groups->parent[groups_find(groups, right)] = (int16_t)groups_find(groups, left);
}

#endif
