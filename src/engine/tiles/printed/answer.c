#include "tiles/printed/answer.h"

#include "tiles/fast/solver.h"

enum { SOLVER_REPORTS = 200, TABLE_BYTES = 4 << 20 };

static bool is_spent(void *reports, double done) {
    (void)done;
    return ++*(int *)reports > SOLVER_REPORTS;
}

static void show_board(const Prints *prints, int print, SeenKind kind, Finding *finding) {
    finding->kind = kind;
    finding->tile = prints->hashes[print].largest;
    prints_grid(prints, print, &finding->got);
}

/* The shallowest node whose largest tile is this one, or NULL. */
static const Node *node_holding(const Tree *tree, int exponent) {
    const Node *found = NULL;
    for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        if (node->print == NONE || node->board->largest != exponent) continue;
        if (!found || node->depth < found->depth) found = node;
    }
    return found;
}

static bool find_unrecorded(const Prints *prints, const Tree *tree, int best, Finding *finding) {
    for (int tile = best; tile > 0 && tile_value(tile) > finding->answer; tile--) {
        const Node *node = tree ? node_holding(tree, tile) : NULL;
        if (node && node->depth <= finding->move_limit) {
            show_board(prints, node->print, SEEN_BEST_NOT_RECORDED, finding);
            finding->depth = node->depth;
            return true;
        }
        for (int print = 0; !tree && print < prints->count; print++) {
            if (prints->hashes[print].largest != tile) continue;
            show_board(prints, print, SEEN_BEST_NOT_RECORDED, finding);
            return true;
        }
    }
    return false;
}

/* The first node with this board, at this depth or above it. */
static int node_like(const Tree *tree, const Board *board, int depth) {
    const uint64_t shape = board_shape(board);
    for (int i = 0; i < tree->count; i++) {
        const Node *node = &tree->nodes[i];
        if (node->board && node->board->shape == shape && node->depth <= depth) return i;
    }
    return NONE;
}

/* A text that is cut short lacks branches too. A call has shown all of its own once the search has
 * left it, or the answer has followed, or it has as many as any call that has ended. */
static bool has_ended(const Tree *tree, int node, int64_t answer) {
    const Prints *prints = tree->prints;
    if (tree->layout.walk != BY_LABELS) return tree->whole;
    if (tree->layout.label == LABEL_NAMED &&
        prints_label(prints, prints->count, LABEL_NAMED) == NO_LABEL &&
        prints_label(prints, prints->count, LABEL_LAST) == answer) {
        return true;
    }
    int most_ended = 0;
    bool on_last_path = false;
    for (int i = tree->count - 1, open = i; i >= 0; i--) {
        const int count = tree->nodes[i].child_count;
        if (i == node) on_last_path = i == open;
        if (i != open && count > most_ended) most_ended = count;
        if (i == open) open = tree->nodes[i].parent;
    }
    if (!tree_returns(tree)) return false;
    return !on_last_path || (most_ended > 0 && tree->nodes[node].child_count >= most_ended);
}

/* Follows a winning sequence down the tree, to the move that the program does not make. */
static void find_lost_move(const Tree *tree, const Playout *winning, Finding *finding) {
    Board board = tree->prints->start;
    int node = ROOT;
    for (int made = 0; made < winning->moves.count; made++) {
        finding->before = board;
        slide(&board, winning->moves.directions[made]);
        const int caller = node;
        node = node_like(tree, &board, made + 1);
        if (node != NONE) continue;
        if (!has_ended(tree, caller, finding->answer)) return;
        const int deepest = tree_depth(tree);
        /* Calls that all go on equally far have met a limit, not a cut. */
        const bool shallow = made == deepest && (tree->unpruned || made + 1 == finding->move_limit);
        finding->kind = shallow ? SEEN_TOO_SHALLOW : SEEN_LOST_SEQUENCE;
        finding->depth = made + 1;
        finding->direction = winning->moves.directions[made];
        finding->moves = winning->moves;
        finding->tile = winning->best;
        return;
    }
}

void answer_explain(const Prints *prints, const Tree *tree, Finding *finding) {
    int reports = 0;
    const Watcher budget = {is_spent, &reports};
    Solution solution;
    solver_solve((SolverJob){&prints->start, finding->move_limit, TABLE_BYTES, &budget}, &solution);
    const Playout winning = solution_so_far(&solution);
    if (find_unrecorded(prints, tree, winning.best, finding) || !tree) return;

    const Node *node = node_holding(tree, tile_exponent(finding->answer));
    if (!node) return;
    if (finding->answer < tile_value(winning.best)) {
        find_lost_move(tree, &winning, finding);
    } else if (finding->answer > tile_value(winning.best) &&
               solution.proven == finding->move_limit) {
        show_board(prints, node->print, SEEN_TOO_DEEP, finding);
        finding->depth = node->depth;
    }
}
