#include "tiles/printed/steps.h"

#include <stdlib.h>

#include "tiles/printed/halves.h"
#include "tiles/printed/order.h"
#include "tiles/printed/restoring.h"
#include "tiles/printed/shapes.h"

/* A parent that was worked out, not printed, is believed only if three children bear it out. */
static bool is_suspect(const Tree *tree, const bool *strays, int node) {
    if (!tree->nodes[node].illegal) return false;
    const Node *parent = &tree->nodes[tree->nodes[node].parent];
    if (parent->print != NONE || tree->layout.walk == SEQUENCES) return true;
    return strays[tree->nodes[node].print] && parent->following == 3;
}

/* Whether this node is one of four children that leave out a move of their parent. Each may be
 * legal by itself, as when a move goes the wrong way. */
static bool is_in_short_set(const Tree *tree, int node) {
    if (!tree_source(tree, node)) return false;
    const Node *parent = &tree->nodes[tree->nodes[node].parent];
    return parent->child_count == DIRECTION_COUNT && parent->made != (1 << DIRECTION_COUNT) - 1;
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

/* Learns the order. Returns `origins`, or NULL if the callers' boards explain as many moves. */
static const int *learn_order(Order *order, const Tree *tree, const int *origins) {
    order_learn(order, tree, NULL);
    if (!origins) return NULL;
    Order other;
    order_learn(&other, tree, origins);
    const bool better = other.best > order->best;
    order_free(better ? order : &other);
    if (better) *order = other;
    return better ? origins : NULL;
}

/* Shows the first wrong move whose direction is known, or failing that the first suspect. */
static bool describe(const Tree *tree, const bool *strays, const int *origins, bool by_sets,
                     Finding *finding) {
    Order order;
    origins = learn_order(&order, tree, origins);
    const int proven = order_proven(&order, tree, origins);
    int shown = NONE;
    int direction = NONE;
    for (int node = 0; node < tree->count && direction == NONE; node++) {
        if (!is_suspect(tree, strays, node) && !(by_sets && is_in_short_set(tree, node))) continue;
        const int possible = order_directions_of(&order, tree, node);
        const int giving = hashes_directions(tree_source(tree, node), tree->nodes[node].board);
        /* The right board, turned, changes no answer, and a right program may print it. */
        if (possible & giving) continue;
        const int meant = __builtin_ctz((unsigned)possible);
        if (possible == (proven & 1 << meant) && order.turns[meant] != NONE) direction = meant;
        if (direction != NONE || (shown == NONE && (origins || !giving))) shown = node;
    }
    order_free(&order);
    if (shown == NONE) return false;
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
    return true;
}

/* Whether the tree has a shape that leaves no doubt about who called whom. */
static bool is_certain(const Tree *tree) {
    if (tree->layout.walk != BY_LABELS) return false;
    return tree->unpruned && tree->nodes[ROOT].child_count > 0 && tree_returns(tree);
}

/* Whether the line is at the top of the search, where it prints the start and no half moves. */
static bool prints_on_entry(const Tree *tree, int move_limit) {
    const int root = tree->nodes[ROOT].print;
    if (tree->layout.walk != BY_LABELS || tree->layout.label != LABEL_NAMED || root == NONE)
        return false;
    return prints_label(tree->prints, root, LABEL_NAMED) == 0 || tree_depth(tree) == move_limit;
}

static bool makes_first_moves(const Tree *tree) {
    for (int node = 0; node < tree->count; node++) {
        const Hashes *source = tree_source(tree, node);
        const Node *at = &tree->nodes[node];
        if (!source || at->place > 0 || tree->nodes[at->parent].print == NONE) continue;
        if (at->board->turned[UNTURNED] != source->turned[UNTURNED]) return true;
    }
    return false;
}

bool steps_find_fault(const Tree *tree, const bool *strays, Finding *finding) {
    enum { SEVERAL = 4 };
    const bool labelled = tree->layout.walk == BY_LABELS;
    const bool certain = is_certain(tree);
    const bool on_entry = prints_on_entry(tree, finding->move_limit);
    if (!certain &&
        !(labelled ? fits_no_caller(tree, strays) : is_anchored(tree, finding->move_limit)))
        return false;

    int suspects = 0;
    bool any_stray = false;
    for (int node = 0; node < tree->count; node++) {
        if (!is_suspect(tree, strays, node)) continue;
        suspects++;
        any_stray |= strays[tree->nodes[node].print];
    }
    int *origins = restoring_origins(tree);
    const bool repeated =
        labelled ? tree_returns(tree) && suspects >= SEVERAL : is_whole_search(tree);
    const bool sure = on_entry || ((certain || (origins ? repeated : any_stray)) &&
                                   are_whole_moves(tree, strays));
    const bool by_sets = certain && on_entry && makes_first_moves(tree);
    const bool found = sure && describe(tree, strays, origins, by_sets, finding);
    free(origins);
    return found;
}

bool steps_are_unmoved(const Tree *tree) {
    /* If only first moves fail in a search that is all there, one direction does nothing. */
    const bool all_there = tree->nodes[ROOT].child_count == DIRECTION_COUNT;
    if (makes_first_moves(tree)) return false;
    for (int node = 0; node < tree->count; node++) {
        if ((tree->nodes[node].place > 0 || !all_there) && tree->nodes[node].illegal) return true;
    }
    return false;
}
