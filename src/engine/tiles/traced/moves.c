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

Likeness traced_judge_moves(const Board *puzzle, const char *text, Text *verdicts) {
    Likeness likeness = {0, 0};
    Prints prints;
    prints_read(&prints, text, puzzle);
    Tree tree = tree_new(&prints);
    if (walks_build(&tree, (Layout){BY_LABELS, .label = LABEL_NAMED}, prints.count)) {
        tree_check_moves(&tree);
        likeness = judge_tree(&tree, verdicts);
    }
    tree_free(&tree);
    prints_free(&prints);
    return likeness;
}
