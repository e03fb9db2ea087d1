#include "tiles/traced/moves.h"

#include "tiles/printed/shapes.h"
#include "tiles/printed/walks.h"

static Likeness judge_tree(const Tree *tree, Text *verdicts) {
    Shapes made = shapes_new(tree->count);
    int64_t legal = 0;
    int64_t all = 0;
    for (int node = 0; node < tree->count; node++) {
        const Node *at = &tree->nodes[node];
        const Hashes *source = tree_source(tree, node);
        text_add_char(verdicts, (char)(!source ? '-' : at->illegal ? 'n' : 'y'));
        if (!source || (!at->illegal && source->shape == at->board->shape)) continue;
        if (!shapes_add(&made, 3 * source->shape + at->board->shape)) continue;
        all++;
        legal += !at->illegal;
    }
    shapes_free(&made);
    if (all == 0) return (Likeness){0, 0};
    return (Likeness){(int)(100 * legal / all), (int)(legal * legal * legal / (all * all))};
}

/* The tree is empty if the text has no search. The caller frees both. */
static Tree read_tree(Prints *prints, const Board *puzzle, const char *text) {
    prints_read(prints, text, puzzle);
    Tree tree = tree_new(prints);
    const Layout layout = {BY_LABELS, .label = LABEL_NAMED};
    if (!walks_build(&tree, layout, prints->count)) tree.count = 0;
    tree_check_moves(&tree);
    return tree;
}

Likeness traced_judge_moves(const Board *puzzle, const char *text, Text *verdicts) {
    Prints prints;
    Tree tree = read_tree(&prints, puzzle, text);
    const Likeness likeness = judge_tree(&tree, verdicts);
    tree_free(&tree);
    prints_free(&prints);
    return likeness;
}

static int only_direction(const Hashes *from, const Hashes *to) {
    int found = NO_DIRECTION;
    for (int direction = UP; direction <= RIGHT; direction++) {
        if (from->moved[direction] != to->turned[UNTURNED]) continue;
        if (found != NO_DIRECTION) return NO_DIRECTION;
        found = direction;
    }
    return found;
}

static int first_unrestored(const Tree *tree, const Tree *origins) {
    int first = NONE;
    for (int node = 0; node < tree->count && origins->count == tree->count; node++) {
        const Hashes *source = tree_source(tree, node);
        const Hashes *origin = origins->nodes[node].board;
        const Hashes *board = tree->nodes[node].board;
        if (!source) continue;
        if (!origin || !hashes_follow(origin, board)) return NONE;
        if (first == NONE && !hashes_follow(source, board)) first = node;
    }
    return first;
}

bool traced_find_unrestored(const Board *puzzle, const char *text, const char *origins,
                            Finding *finding) {
    Prints prints;
    Prints origin_prints;
    Tree tree = read_tree(&prints, puzzle, text);
    Tree origin_tree = read_tree(&origin_prints, puzzle, origins);
    const int node = first_unrestored(&tree, &origin_tree);
    if (node != NONE) {
        finding->kind = SEEN_NOT_RESTORED;
        finding->depth = tree.nodes[node].depth;
        finding->direction = only_direction(origin_tree.nodes[node].board, tree.nodes[node].board);
        tree_board(&tree, tree.nodes[node].parent, &finding->before);
        tree_board(&origin_tree, node, &finding->started);
        tree_grid(&tree, node, &finding->got);
    }
    tree_free(&tree);
    tree_free(&origin_tree);
    prints_free(&prints);
    prints_free(&origin_prints);
    return node != NONE;
}
