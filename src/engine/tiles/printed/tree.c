#include "tiles/printed/tree.h"

#include <stdlib.h>

#include "base/memory.h"

enum { MOST_LEVELS = BOARD_MAX_MOVES + 3 };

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

const Hashes *tree_source(const Tree *tree, int node) {
    const int parent = tree->nodes[node].parent;
    if (parent == NONE || !tree->nodes[node].board) return NULL;
    const Hashes *source = tree->nodes[parent].board;
    return source && source->valid ? source : NULL;
}

bool tree_is_illegal(const Tree *tree, int node) {
    const Hashes *source = tree_source(tree, node);
    return source && !hashes_follow(source, tree->nodes[node].board);
}

static void print_root(Tree *tree, int print) {
    tree->count = 0;
    tree_add(tree, NONE, print);
}

/* A board's label, made to rise with the depth. */
static int level_of(const Tree *tree, int print) {
    const Layout *layout = &tree->layout;
    const int label = prints_label(tree->prints, print + layout->label_after, layout->label);
    return layout->backwards && label != NO_LABEL ? -label : label;
}

/* Whether the only board of the top level is the root, and not a first move or part of the rest. */
static bool is_root(const Tree *tree, int print) {
    const Hashes *start = &tree->prints->start_hashes;
    const Hashes *board = &tree->prints->hashes[print];
    const int level = level_of(tree, print);
    if (level == 0 || board->shape == start->shape) return true;
    return !hashes_follow(start, board) && level <= 1;
}

static bool build_by_labels(Tree *tree, int count) {
    int top = -NO_LABEL;
    int top_count = 0;
    int first = NONE;
    for (int print = 0; print < count; print++) {
        const int level = level_of(tree, print);
        if (level == NO_LABEL && tree->layout.label != LABEL_NAMED && print > 0) return false;
        if (level == NO_LABEL) continue;
        if (first == NONE) first = print;
        if (level < top) top_count = 0;
        if (level <= top) top = level, top_count++;
    }
    if (first == NONE) return false;
    const bool from_top = level_of(tree, first) == top;
    const bool rooted = from_top && top_count == 1 && is_root(tree, first);
    if (rooted) print_root(tree, first++);

    int path[MOST_LEVELS]; /* the latest node at each depth */
    for (int depth = 0; depth < MOST_LEVELS; depth++) path[depth] = NONE;
    if (from_top && top <= 2) path[0] = ROOT;
    for (int print = first, latest = from_top ? 0 : MOST_LEVELS; print < count; print++) {
        if (level_of(tree, print) == NO_LABEL) continue;
        const int depth = level_of(tree, print) - top + !rooted;
        if (depth > latest + 1 || depth >= MOST_LEVELS) return false;
        path[depth] = tree_add(tree, path[depth - 1], print);
        Node *node = &tree->nodes[path[depth]];
        if (node->place == DIRECTION_COUNT) return false;
        node->depth = latest = depth;
    }
    return true;
}

static bool has_all_children(const Tree *tree, int index) {
    const Node *node = &tree->nodes[index];
    int due = node->depth < tree->layout.depth ? DIRECTION_COUNT : 0;
    for (Direction direction = UP; tree->layout.skips_idle && direction <= RIGHT; direction++) {
        due -= node->board->moved[direction] == node->board->turned[UNTURNED];
    }
    return node->child_count >= due;
}

/* The next node, from this one on, that is still owed a child. */
static int next_parent(const Tree *tree, int node) {
    while (node != NONE && has_all_children(tree, node)) {
        if (tree->layout.walk == DEPTH_FIRST) {
            node = tree->nodes[node].parent;
        } else if (++node == tree->count) {
            node = NONE;
        }
    }
    return node;
}

static bool build_by_counting(Tree *tree, int count) {
    if (tree->layout.prints_start) print_root(tree, 0);
    int parent = next_parent(tree, ROOT);
    for (int print = tree->layout.prints_start; print < count; print++) {
        if (parent == NONE) return false;
        const int node = tree_add(tree, parent, print);
        parent = next_parent(tree, tree->layout.walk == DEPTH_FIRST ? node : parent);
    }
    tree->whole = parent == NONE;
    return true;
}

/* The moves of a sequence are the digits of its number in base 4. */
static bool build_sequences(Tree *tree, int count) {
    enum { MOST_DIGITS = 15 };
    const Layout *layout = &tree->layout;
    const int length = layout->depth - layout->before_moving;
    const int period = length + layout->prints_start;
    if (length < 1 || length > MOST_DIGITS || (count - 1) / period >> (2 * layout->depth) > 0) {
        return false;
    }
    if (layout->prints_start) print_root(tree, 0);
    for (int print = 0; print < count; print++) {
        const int move = print % period - layout->prints_start;
        if (move < 0) continue;
        const int node = tree_add(tree, move == 0 ? ROOT : tree->count - 1, print);
        const int digit = layout->backwards ? move : layout->depth - 1 - move;
        tree->nodes[node].place = (print / period >> (2 * digit)) % DIRECTION_COUNT;
    }
    tree->whole = count / period >> (2 * layout->depth) == 1;
    return true;
}

/* What a call's move made is what its first child printed. */
static void shift_boards_up(Tree *tree) {
    for (int i = tree->nodes[ROOT].print == NONE; i < tree->count; i++) {
        Node *node = &tree->nodes[i];
        const Node *child = &tree->nodes[node->children[0]];
        node->board = node->child_count > 0 ? child->board : NULL;
        node->print = node->child_count > 0 ? child->print : NONE;
    }
}

/* The nodes on the way to the last one may have lost children to a cut, and are not counted. */
static bool is_unpruned(const Tree *tree) {
    bool any_full = false;
    for (int i = tree->count - 1, open = i; i >= 0; i--) {
        const int child_count = tree->nodes[i].child_count;
        any_full |= child_count == DIRECTION_COUNT;
        if (i == open) {
            open = tree->nodes[i].parent;
        } else if (child_count % DIRECTION_COUNT != 0) {
            return false;
        }
    }
    return any_full;
}

bool tree_build(Tree *tree, Layout layout, int count) {
    *tree = (Tree){tree->prints, layout, tree->nodes, .unpruned = !layout.skips_idle};
    tree_add(tree, NONE, NONE);
    tree->nodes[ROOT].board = &tree->prints->start_hashes;
    if (layout.walk == SEQUENCES) return build_sequences(tree, count);
    if (layout.walk == BY_LABELS) {
        if (!build_by_labels(tree, count)) return false;
        tree->unpruned = is_unpruned(tree);
    } else if (!build_by_counting(tree, count)) {
        return false;
    }
    if (layout.before_moving) shift_boards_up(tree);
    return true;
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
