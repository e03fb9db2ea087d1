#include "tiles/printed/steps.h"

#include <stdlib.h>

#include "base/memory.h"
#include "tiles/printed/halves.h"
#include "tiles/printed/order.h"
#include "tiles/printed/restoring.h"
#include "tiles/printed/shapes.h"

static int count_following(const Tree *tree, const Hashes *from, const Node *parent) {
    int count = 0;
    for (int i = 0; i < parent->child_count; i++) {
        const Hashes *child = tree->nodes[parent->children[i]].board;
        count += child && hashes_follow(from, child);
    }
    return count;
}

/* A parent that was worked out, not printed, is believed only if three children bear it out. */
static bool is_suspect(const Tree *tree, const bool *strays, int node) {
    if (!tree_is_illegal(tree, node)) return false;
    const Node *parent = &tree->nodes[tree->nodes[node].parent];
    if (parent->print != NONE || tree->layout.walk == SEQUENCES) return true;
    return strays[tree->nodes[node].print] && count_following(tree, parent->board, parent) == 3;
}

static bool are_whole_moves(const Tree *tree, const bool *strays) {
    int cells_left = 200000; /* bounds the work */
    for (int node = 0; node < tree->count && cells_left > 0; node++) {
        if (!is_suspect(tree, strays, node)) continue;
        if (!halves_explain(tree, node)) return true;
        cells_left -= (2 + tree->nodes[node].child_count) * tree->prints->size * tree->prints->size;
    }
    return false;
}

/* Labels alone do not prove a search depth first, so a board must follow from none a level up. */
static bool fits_no_caller(const Tree *tree, const bool *strays) {

    Shapes known = shapes_new((DIRECTION_COUNT + 2) * tree->count);
    bool found = false;
    for (int node = 0; node < tree->count && !found; node++) {
        const Hashes *board = tree->nodes[node].board;
        if (!board) continue;
        const uint64_t depth = (uint64_t)tree->nodes[node].depth;
        found = is_suspect(tree, strays, node) && !shapes_have(&known, board->shape + depth);
        shapes_add(&known, board->shape + depth);
        shapes_add(&known, board->shape + depth + 1);
        for (Direction direction = UP; board->valid && direction <= RIGHT; direction++) {
            shapes_add(&known, board->moved_shapes[direction] + depth + 1);
        }
    }
    shapes_free(&known);
    return found;
}

static bool has_stray_suspect(const Tree *tree, const bool *strays) {
    for (int node = 0; node < tree->count; node++) {
        if (is_suspect(tree, strays, node) && strays[tree->nodes[node].print]) return true;
    }
    return false;
}

/* Without labels, this many boards can hardly be a whole search by chance. */
static bool is_whole_search(const Tree *tree) {
    return tree->whole && tree->unpruned && tree->layout.depth > 2;
}

/* Without labels, a few boards fit many layouts, and so does a part from the middle of a text. */
static bool is_anchored(const Tree *tree, int move_limit) {
    enum { FEWEST_BOARDS = 40 };
    const Prints *prints = tree->prints;
    const Hashes *start = &prints->start_hashes;
    const bool start_known = prints->from_puzzle || prints->first > 0;
    const bool begins =
        prints->hashes[0].shape == start->shape || hashes_follow(start, &prints->hashes[0]);
    const bool near_limit = abs(tree->layout.depth - move_limit) <= 1;
    return is_whole_search(tree) ||
           (start_known && begins && near_limit && tree->count > FEWEST_BOARDS);
}

/* Shows the first suspect whose direction is known, or failing that the first. */
static void describe(const Tree *tree, const bool *strays, const int *origins, Finding *finding) {
    const Hashes **sources = memory_new((size_t)tree->count, sizeof(const Hashes *));
    for (int node = 0; origins && node < tree->count; node++) {
        if (origins[node] != NONE) sources[node] = tree->nodes[origins[node]].board;
    }
    Order order;
    order_learn(&order, tree, origins ? sources : NULL);
    int shown = NONE;
    int direction = NONE;
    for (int node = 0; node < tree->count && direction == NONE; node++) {
        if (!is_suspect(tree, strays, node)) continue;
        direction = order_direction_of(&order, tree, node);
        if (shown == NONE || direction != NONE) shown = node;
    }
    Grid printed;
    tree_grid(tree, shown, &printed);
    grid_turn(&finding->got, &printed, direction == NONE ? UNTURNED : order.turns[direction]);
    tree_board(tree, tree->nodes[shown].parent, &finding->before);
    finding->depth = tree->nodes[shown].depth;
    finding->direction = direction == NONE ? NO_DIRECTION : direction;
    finding->kind = direction == NONE ? SEEN_WRONG_BOARD : SEEN_WRONG_MOVE;
    if (origins) {
        finding->kind = SEEN_NOT_RESTORED;
        tree_board(tree, origins[shown], &finding->started);
    }
    order_free(&order);
    free((void *)sources);
}

/* Whether the tree has a shape that leaves no doubt about who called whom. */
static bool is_certain(const Tree *tree) {
    if (tree->layout.walk != BY_LABELS) return false;
    return tree->unpruned && tree->nodes[ROOT].child_count > 0 && tree_returns(tree);
}

static int count_suspects(const Tree *tree, const bool *strays) {
    int count = 0;
    for (int node = 0; node < tree->count; node++) count += is_suspect(tree, strays, node);
    return count;
}

bool steps_find_fault(const Tree *tree, const bool *strays, Finding *finding) {
    enum { SEVERAL = 4 };
    const int suspects = count_suspects(tree, strays);
    const bool labelled = tree->layout.walk == BY_LABELS;
    const bool certain = is_certain(tree);
    if (suspects == 0) return false;
    if (!certain &&
        !(labelled ? fits_no_caller(tree, strays) : is_anchored(tree, finding->move_limit)))
        return false;

    int *origins = restoring_origins(tree);
    const bool repeated =
        labelled ? tree_returns(tree) && suspects >= SEVERAL : is_whole_search(tree);
    const bool sure = (certain || (origins ? repeated : has_stray_suspect(tree, strays))) &&
                      are_whole_moves(tree, strays);
    if (sure) describe(tree, strays, origins, finding);
    free(origins);
    return sure;
}

bool steps_are_unmoved(const Tree *tree) {
    /* If only first moves fail in a search that is all there, one direction does nothing. */
    const bool all_there = tree->nodes[ROOT].child_count == DIRECTION_COUNT;
    bool unmoved = false;
    for (int node = 0; node < tree->count; node++) {
        const Hashes *source = tree_source(tree, node);
        const Node *at = &tree->nodes[node];
        if (!source) continue;
        if (at->place == 0 && at->board->turned[UNTURNED] != source->turned[UNTURNED]) return false;
        if ((at->place > 0 || !all_there) && tree_is_illegal(tree, node)) unmoved = true;
    }
    return unmoved;
}
