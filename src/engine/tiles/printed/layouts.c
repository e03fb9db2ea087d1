#include "tiles/printed/layouts.h"

#include "tiles/printed/order.h"
#include "tiles/printed/walks.h"

enum {
    SAMPLE = 400,    /* how many boards a layout without labels is judged on */
    MOST_TRIED = 11, /* every depth up to this is tried, as well as the move limit */

    /* A layout's merit is the percentage of moves that it explains, and a bonus for a shape that
     * would hardly arise by chance. */
    SHAPE_BONUS = 70,
    LEAST_MERIT = 70,
};

typedef struct {
    Tree *tree;
    Layout layout;
    int merit;
} Choice;

/* Labels rise and fall as a search's depth does, or there are exactly as many boards as calls. */
static bool has_telling_shape(const Tree *tree) {
    const Layout *layout = &tree->layout;
    if (layout->walk != BY_LABELS) return tree->whole && tree->unpruned && layout->depth > 1;
    const bool ours = layout->label == LABEL_NAMED && !layout->label_after && !layout->backwards;
    return ours || (tree->nodes[ROOT].child_count > 0 && tree_returns(tree));
}

static void try_layout(Choice *choice, Layout layout) {
    Tree *tree = choice->tree;
    const int count = tree->prints->count;
    if (choice->merit == 100 + SHAPE_BONUS || !walks_build(tree, layout, count)) return;
    const int bonus = has_telling_shape(tree) ? SHAPE_BONUS : 0;
    if (bonus + 100 <= choice->merit) return;
    if (count > SAMPLE && layout.walk != BY_LABELS) walks_build(tree, layout, SAMPLE);
    Order order;
    order_learn(&order, tree, NULL);
    const int merit = bonus + (order.moves > 0 ? 100 * order.best / order.moves : 0);
    order_free(&order);
    if (merit <= choice->merit) return;
    choice->layout = layout;
    choice->merit = merit;
}

static void try_labels(Choice *choice) {
    /* A depth above the first board shows that labels come before their boards. */
    const int ways = prints_label(choice->tree->prints, 0, LABEL_NAMED) == NO_LABEL ? 8 : 4;
    for (int label = 0; label < LABEL_KINDS; label++) {
        for (int way = 0; way < ways; way++) {
            try_layout(choice, (Layout){BY_LABELS, .label = label, .backwards = way & 1,
                                        .before_moving = way & 2, .label_after = way & 4});
        }
    }
}

static void try_depth(Choice *choice, int depth) {
    for (int way = 0; way < 6; way++) {
        Layout layout = {DEPTH_FIRST, depth, .prints_start = way % 2 == 0,
                         .skips_idle = way / 2 == 1, .before_moving = way / 2 == 2};
        try_layout(choice, layout);
        layout.walk = BREADTH_FIRST;
        try_layout(choice, layout);
    }
}

static void try_sequences(Choice *choice, int depth) {
    for (int way = 0; way < 6; way++) {
        try_layout(choice, (Layout){SEQUENCES, depth, .backwards = way % 2,
                                    .prints_start = way / 2 > 0, .before_moving = way / 2 == 2});
    }
}

bool layouts_fit(Tree *tree, int move_limit) {
    Choice choice = {tree, .merit = LEAST_MERIT - 1};
    try_labels(&choice);
    const int count = tree->prints->count;
    /* Labels that only rise may be those of a breadth-first search. */
    if (choice.merit >= LEAST_MERIT && walks_build(tree, choice.layout, count) &&
        (count == 1 || tree_returns(tree))) {
        return true;
    }
    try_depth(&choice, move_limit);
    try_sequences(&choice, move_limit);
    for (int depth = 1; depth <= MOST_TRIED; depth++) {
        if (depth != move_limit) try_depth(&choice, depth);
    }
    return choice.merit >= LEAST_MERIT && walks_build(tree, choice.layout, count);
}
