#include "tiles/printed/walks.h"

enum { MOST_LEVELS = BOARD_MAX_MOVES + 3 };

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

typedef struct {
    int first; /* the first print with a label, or NONE if labels are missing */
    int top;   /* the lowest level */
    int top_count;
} Levels;

/* Among boards with a named depth, others are passed over. Otherwise each needs its label. */
static Levels survey_levels(const Tree *tree, int count) {
    Levels levels = {NONE, -NO_LABEL, 0};
    for (int print = 0; print < count; print++) {
        const int level = level_of(tree, print);
        if (level == NO_LABEL && tree->layout.label != LABEL_NAMED && print > 0)
            return (Levels){.first = NONE};
        if (level == NO_LABEL || level > levels.top) continue;
        if (levels.first == NONE) levels.first = print;
        levels.top_count = level < levels.top ? 1 : levels.top_count + 1;
        levels.top = level;
    }
    return levels;
}

static bool build_by_labels(Tree *tree, int count) {
    const Levels levels = survey_levels(tree, count);
    const int top = levels.top;
    int first = levels.first;
    if (first == NONE) return false;
    const bool from_top = level_of(tree, first) == top;
    const bool rooted = from_top && levels.top_count == 1 && is_root(tree, first);
    if (rooted) print_root(tree, first++);

    int path[MOST_LEVELS]; /* the latest node at each depth */
    int siblings[MOST_LEVELS + 1] = {0};
    for (int depth = 0; depth < MOST_LEVELS; depth++) path[depth] = NONE;
    if (from_top && top <= 2) path[0] = ROOT;
    for (int print = first, latest = from_top ? 0 : MOST_LEVELS; print < count; print++) {
        if (level_of(tree, print) == NO_LABEL) continue;
        const int depth = level_of(tree, print) - top + !rooted;
        if (depth > latest + 1 || depth >= MOST_LEVELS) return false;
        if (++siblings[depth] > DIRECTION_COUNT) return false;
        siblings[depth + 1] = 0;
        path[depth] = tree_add(tree, path[depth - 1], print);
        tree->nodes[path[depth]].depth = latest = depth;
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

/* What a call's move made is what its children printed, so they must all agree. The root's is
 * then taken as the start, so it must be what the root printed, or a move of that. */
static bool shift_boards_up(Tree *tree) {
    for (int i = tree->nodes[ROOT].print == NONE; i < tree->count; i++) {
        Node *node = &tree->nodes[i];
        const Node *first = &tree->nodes[node->children[0]];
        for (int place = 1; place < node->child_count; place++) {
            if (tree->nodes[node->children[place]].board->shape != first->board->shape)
                return false;
        }
        if (i == ROOT && node->child_count > 0 && first->board->shape != node->board->shape &&
            !hashes_follow(node->board, first->board)) {
            return false;
        }
        node->board = node->child_count > 0 ? first->board : NULL;
        node->print = node->child_count > 0 ? first->print : NONE;
    }
    return true;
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

bool walks_build(Tree *tree, Layout layout, int count) {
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
    return !layout.before_moving || shift_boards_up(tree);
}
