#include "tiles/printed/examine.h"

#include <stdlib.h>

#include "tiles/printed/answer.h"
#include "tiles/printed/layouts.h"
#include "tiles/printed/leaves.h"
#include "tiles/printed/shapes.h"
#include "tiles/printed/steps.h"

/* Whether every board of the tree is a legal move, all the way from the start. */
static bool grows_from_start(const Tree *tree) {
    const Hashes *root = tree->nodes[ROOT].board;
    if (!root || root->shape != tree->prints->start_hashes.shape) return false;
    for (int node = ROOT + 1; node < tree->count; node++) {
        if (tree->nodes[node].parent == NONE || tree->nodes[node].illegal) return false;
    }
    return true;
}

static bool has_strays(const Prints *prints, const bool *strays) {
    for (int i = 0; i < prints->count; i++) {
        if (strays[i]) return true;
    }
    return false;
}

/* `tree` is NULL if no layout fits. */
static void judge(const Prints *prints, const Tree *tree, const bool *strays, bool answered,
                  Finding *finding) {
    if (tree && (steps_are_unmoved(tree) || steps_find_fault(tree, strays, finding))) return;
    /* That a board can be reached does not make it legal: merging twice is much like two moves. */
    const bool grown = tree && grows_from_start(tree);
    if (grown) {
        finding->kind = SEEN_LEGAL;
        finding->depth = tree_depth(tree);
    }
    const bool reachable = grown || !has_strays(prints, strays);
    if (reachable && answered && prints->from_puzzle) {
        answer_explain(prints, grown ? tree : NULL, finding);
    }
}

static void examine_prints(Prints *prints, bool answered, Finding *finding) {
    const int move_limit = finding->move_limit;
    bool *strays = shapes_find_strays(prints, move_limit);
    Tree tree = tree_new(prints);
    if (leaves_are_all(prints, move_limit)) {
        if (!leaves_find_fault(prints, strays, finding))
            judge(prints, NULL, strays, answered, finding);
    } else {
        const bool fits = layouts_fit(&tree, move_limit);
        if (fits) tree_check_moves(&tree);
        const int root = fits ? tree.nodes[ROOT].print : 0;
        const bool labelled = fits && tree.layout.walk == BY_LABELS;
        if (root != NONE && (labelled || strays[root]) && prints_start_from(prints, root)) {
            free(strays);
            strays = shapes_find_strays(prints, move_limit);
        }
        judge(prints, fits ? &tree : NULL, strays, answered, finding);
    }
    free(strays);
    tree_free(&tree);
}

int printed_examine(const Board *puzzle, int move_limit, const char *text, const int64_t *answer,
                    Finding *finding) {
    *finding = (Finding){SEEN_UNCLEAR, .move_limit = move_limit, .direction = NO_DIRECTION,
                         .answer = answer ? *answer : 0};
    Prints prints;
    prints_read(&prints, text, puzzle);
    if (prints.shifted) {
        finding->kind = SEEN_SHIFTED;
    } else if (prints.count > 0) {
        examine_prints(&prints, answer != NULL, finding);
    }
    prints_free(&prints);
    return prints.count;
}
