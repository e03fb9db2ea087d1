#include "tiles/printed/tree.h"

#include <stdlib.h>

#include "base/memory.h"

Tree tree_new(const Prints *prints) {
    return (Tree){prints, .nodes = memory_new(2 * (size_t)prints->count + 1, sizeof(Node))};
}

void tree_free(Tree *tree) {
    free(tree->nodes);
}

int tree_add(Tree *tree, int parent, int print) {
    Node *node = &tree->nodes[tree->count];
    *node = (Node){.print = print, .parent = parent};
    if (print != NONE) node->board = &tree->prints->hashes[print];
    if (parent != NONE) {
        Node *above = &tree->nodes[parent];
        node->depth = above->depth + 1;
        node->place = above->child_count;
        if (node->place < DIRECTION_COUNT) above->children[above->child_count++] = tree->count;
    }
    return tree->count++;
}

void tree_grid(const Tree *tree, int node, Grid *grid) {
    if (tree->nodes[node].print == NONE) {
        grid_of_board(grid, &tree->prints->start);
    } else {
        prints_grid(tree->prints, tree->nodes[node].print, grid);
    }
}

bool tree_board(const Tree *tree, int node, Board *board) {
    Grid grid;
    tree_grid(tree, node, &grid);
    return grid_to_board(&grid, board);
}

const Hashes *tree_source(const Tree *tree, int node) {
    const int parent = tree->nodes[node].parent;
    if (parent == NONE || !tree->nodes[node].board) return NULL;
    const Hashes *source = tree->nodes[parent].board;
    return source && source->valid ? source : NULL;
}

/* Returns whether the program seems to turn its boards: some call has two children that follow from
 * it, but add no direction to `made`. A fault in one direction can give it one such child. */
static bool compare_moves(Tree *tree, bool turning) {
    bool turns = false;
    for (int node = 0; node < tree->count; node++) {
        Node *at = &tree->nodes[node];
        const Hashes *source = tree_source(tree, node);
        at->made = at->following = 0;
        if (!source) continue;
        const int turned = hashes_directions(source, at->board);
        int directions = turning ? turned : 0;
        for (Direction direction = UP; direction <= RIGHT; direction++) {
            directions |= (source->moved[direction] == at->board->turned[UNTURNED]) << direction;
        }
        at->illegal = directions == 0;
        Node *parent = &tree->nodes[at->parent];
        parent->made |= directions;
        parent->following += turned != 0;
        turns |= tree->layout.walk != SEQUENCES &&
                 parent->following > __builtin_popcount((unsigned)parent->made) + 1;
    }
    return turns;
}

void tree_check_moves(Tree *tree) {
    if (compare_moves(tree, false)) compare_moves(tree, true);
}

bool tree_returns(const Tree *tree) {
    for (int i = 1; i < tree->count; i++) {
        if (tree->nodes[i].depth < tree->nodes[i - 1].depth) return true;
    }
    return false;
}

int tree_depth(const Tree *tree) {
    int deepest = 0;
    for (int i = 0; i < tree->count; i++) {
        if (tree->nodes[i].board && tree->nodes[i].depth > deepest) deepest = tree->nodes[i].depth;
    }
    return deepest;
}
