#include "tiles/printed/steps.h"

#include <stdlib.h>

#include "base/memory.h"
#include "tiles/printed/order.h"
#include "tiles/printed/restoring.h"
#include "tiles/printed/shapes.h"

static void node_grid(const Tree *tree, int node, Grid *grid) {
    if (tree->nodes[node].print == NONE) {
        grid_of_board(grid, &tree->prints->start);
    } else {
        prints_grid(tree->prints, tree->nodes[node].print, grid);
    }
}

static void node_board(const Tree *tree, int node, Board *board) {
    Grid grid;
    node_grid(tree, node, &grid);
    grid_to_board(&grid, board);
}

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

/* Above 0 if the search goes on from this illegal board. Below 0 if it goes on from a legal one
 * instead, so that this was only printed halfway through a move. */
static int weigh_children(const Tree *tree, int node) {
    const Node *at = &tree->nodes[node];
    if (at->child_count == 0) return 0;
    Board before;
    node_board(tree, at->parent, &before);
    int from_legal = 0;
    for (Direction direction = UP; direction <= RIGHT; direction++) {
        Board moved = before;
        slide(&moved, direction);
        const Hashes hashes = board_hashes(&moved);
        const int count = count_following(tree, &hashes, at);
        if (count > from_legal) from_legal = count;
    }
    return count_following(tree, at->board, at) - from_legal;
}

/* Whether its tiles could be the parent's, gathered at a wall and yet to be merged. */
static bool looks_gathered(const Tree *tree, int node) {
    Board before;
    Board board;
    if (!tree->nodes[node].board->valid) return false;
    node_board(tree, tree->nodes[node].parent, &before);
    node_board(tree, node, &board);
    for (Direction direction = UP; direction <= RIGHT; direction++) {
        Board gathered = board;
        for (int index = 0; index < board.size; index++) {
            Line line;
            line_read(&line, &board, direction, index);
            line_gather(&line);
            line_write_back(&line, &gathered, direction, index);
        }
        if (board_equal(&gathered, &board)) return board_sum(&board) == board_sum(&before);
    }
    return false;
}

static bool are_whole_moves(const Tree *tree, const bool *strays) {
    enum { ENOUGH = 200 };
    int for_whole = 0;
    int for_half = 0;
    bool all_gathered = true;
    for (int node = 0, weighed = 0; node < tree->count && weighed < ENOUGH; node++) {
        if (!is_suspect(tree, strays, node)) continue;
        const int weight = weigh_children(tree, node);
        for_whole += weight > 0;
        for_half += weight < 0;
        all_gathered = all_gathered && looks_gathered(tree, node);
        weighed += tree->nodes[node].child_count > 0;
    }
    if (all_gathered) return for_whole > 4 * for_half + 1;
    return for_whole >= for_half;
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

/* Without labels, the text must begin where the search does, or hold all of it. */
static bool is_anchored(const Tree *tree) {
    const Hashes *start = &tree->prints->start_hashes;
    const Hashes *first = &tree->prints->hashes[0];
    return tree->whole || first->shape == start->shape || hashes_follow(start, first);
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
    node_grid(tree, shown, &printed);
    grid_turn(&finding->got, &printed, direction == NONE ? UNTURNED : order.turns[direction]);
    node_board(tree, tree->nodes[shown].parent, &finding->before);
    finding->depth = tree->nodes[shown].depth;
    finding->direction = direction == NONE ? NO_DIRECTION : direction;
    finding->kind = direction == NONE ? SEEN_WRONG_BOARD : SEEN_WRONG_MOVE;
    if (origins) {
        finding->kind = SEEN_NOT_RESTORED;
        node_board(tree, origins[shown], &finding->started);
    }
    order_free(&order);
    free((void *)sources);
}

/* Whether the tree has a shape that leaves no doubt about who called whom. */
static bool is_certain(const Tree *tree) {
    if (tree->layout.walk != BY_LABELS) return false;
    return tree->unpruned && tree->nodes[ROOT].child_count > 0 && tree_returns(tree);
}

bool steps_find_fault(const Tree *tree, const bool *strays, Finding *finding) {
    int first = 0;
    while (first < tree->count && !is_suspect(tree, strays, first)) first++;
    if (first == tree->count) return false;
    const bool labelled = tree->layout.walk == BY_LABELS;
    const bool certain = is_certain(tree);
    if (!certain && !(labelled ? fits_no_caller(tree, strays) : is_anchored(tree))) return false;

    int *origins = restoring_origins(tree);
    const bool complete = labelled ? tree->nodes[ROOT].child_count > 0 && tree_returns(tree)
                                   : tree->whole && tree->unpruned;
    const bool sure =
        origins ? complete
                : (certain || has_stray_suspect(tree, strays)) && are_whole_moves(tree, strays);
    if (sure) describe(tree, strays, origins, finding);
    free(origins);
    return sure;
}
