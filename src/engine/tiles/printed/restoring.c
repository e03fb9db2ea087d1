#include "tiles/printed/restoring.h"

#include <stdlib.h>

#include "base/memory.h"

/* Where a branch starts, after the first. */
typedef enum {
    FROM_CALLER,  /* as it should */
    FROM_LATEST,  /* nothing is copied */
    FROM_SIBLING, /* one copy serves all four directions */
    FROM_BACKUP,  /* one backup serves all depths */
    FROM_ANY,     /* some directions change the board in place */
} Habit;

enum { FURTHEST_BACK = 1400, CONVINCING = 40 };

static bool follows(const Tree *tree, int from, int to) {
    const Hashes *source = tree->nodes[from].board;
    return source && hashes_follow(source, tree->nodes[to].board);
}

static int origin_of(const Tree *tree, int node, Habit habit) {
    const int parent = tree->nodes[node].parent;
    const int place = tree->nodes[node].place;
    if (habit == FROM_SIBLING) return place == 0 ? parent : tree->nodes[parent].children[place - 1];
    if (habit == FROM_CALLER || (habit == FROM_ANY && follows(tree, parent, node))) return parent;
    for (int from = node - 1; from > parent; from--) {
        const Node *earlier = &tree->nodes[from];
        if (habit == FROM_LATEST && earlier->board) return from;

        if (habit == FROM_BACKUP && earlier->child_count > 0) return from;
        if (habit == FROM_ANY && follows(tree, from, node)) return from;
        if (habit == FROM_ANY && node - from > FURTHEST_BACK) break;
    }
    return parent;
}

/* Counts the boards that the habit does not explain, and stops at `most`. */
static int count_failures(const Tree *tree, Habit habit, int most) {
    int failures = 0;
    for (int node = 0; node < tree->count && failures < most; node++) {
        if (tree_source(tree, node)) failures += !follows(tree, origin_of(tree, node, habit), node);
    }
    return failures;
}

int *restoring_origins(const Tree *tree) {

    const int illegal = count_failures(tree, FROM_CALLER, tree->count);
    /* Merging twice looks like a move from a sibling, so a few such boards prove nothing. */
    const Habit last = illegal >= CONVINCING && tree->prints->size > 3 ? FROM_ANY : FROM_BACKUP;
    for (Habit habit = FROM_LATEST; habit <= last; habit++) {
        if (tree->layout.walk == BREADTH_FIRST && habit != FROM_SIBLING) continue;
        if (count_failures(tree, habit, 1) > 0) continue;
        int *origins = memory_new((size_t)tree->count, sizeof *origins);
        for (int node = 0; node < tree->count; node++) {
            origins[node] = tree_source(tree, node) ? origin_of(tree, node, habit) : NONE;
        }
        return origins;
    }
    return NULL;
}
