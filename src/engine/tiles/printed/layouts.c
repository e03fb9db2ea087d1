#include "tiles/printed/layouts.h"

#include "tiles/printed/order.h"

enum {
    SAMPLE = 400,       /* how many boards a layout is judged on */
    MOST_TRIED = 11,    /* every depth up to this is tried, as well as the move limit */
    LEAST_PERCENT = 55, /* of moves that a layout without labels must explain */
};

typedef struct {
    Tree *tree;
    Layout layout;
    int percent; /* NONE until a layout fits */
} Choice;

static void try_layout(Choice *choice, Layout layout) {
    Tree *tree = choice->tree;
    const int count = tree->prints->count;
    if (choice->percent == 100 || !tree_build(tree, layout, count)) return;
    if (count > SAMPLE && layout.walk != BY_LABELS) tree_build(tree, layout, SAMPLE);
    Order order;
    order_learn(&order, tree, NULL);
    int explained = order.best;
    order_free(&order);
    const int percent = order.moves > 0 ? 100 * explained / order.moves : 0;
    if (percent <= choice->percent) return;
    choice->layout = layout;
    choice->percent = percent;
}

static void try_labels(Choice *choice) {
    for (int label = 0; label < LABEL_KINDS; label++) {
        for (int way = 0; way < 8; way++) {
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
    Choice choice = {tree, .percent = NONE};
    try_labels(&choice);
    const bool named = choice.percent != NONE && choice.layout.label == LABEL_NAMED;
    if (!named || !tree_build(tree, choice.layout, tree->prints->count) || !tree_returns(tree)) {
        if (!named && choice.percent < LEAST_PERCENT) choice.percent = LEAST_PERCENT - 1;
        const int labelled = choice.percent;
        try_depth(&choice, move_limit);
        try_sequences(&choice, move_limit);
        for (int depth = 1; depth <= MOST_TRIED; depth++) {
            if (depth != move_limit) try_depth(&choice, depth);
        }
        if (!named && choice.percent == labelled && labelled < LEAST_PERCENT) return false;
    }
    return tree_build(tree, choice.layout, tree->prints->count);
}
