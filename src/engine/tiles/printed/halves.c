#include "tiles/printed/halves.h"

/* A board as it is, or after a whole move or a gathering in each direction. */
enum { FINISH_COUNT = 1 + 2 * DIRECTION_COUNT };

typedef struct {
    Hashes boards[FINISH_COUNT];
} Finishes;

static void gather(Board *board, Direction direction) {
    for (int index = 0; index < board->size; index++) {
        Line line;
        line_read(&line, board, direction, index);
        line_gather(&line);
        line_write_back(&line, board, direction, index);
    }
}

static Finishes finishes_of(const Tree *tree, int node) {
    Finishes finishes = {0};
    Board board;
    if (!tree_board(tree, node, &board)) return finishes;
    Hashes *next = finishes.boards;
    *next++ = board_hashes(&board);
    for (Direction direction = UP; direction <= RIGHT; direction++) {
        Board moved = board;
        slide(&moved, direction);
        *next++ = board_hashes(&moved);
        moved = board;
        gather(&moved, direction);
        *next++ = board_hashes(&moved);
    }
    return finishes;
}

/* The finishes of the first that are one move from, or lead by one move to, any of the second. */
static unsigned linked(const Finishes *own, const Finishes *other, bool other_is_parent) {
    unsigned found = 0;
    for (int i = 0; i < FINISH_COUNT * FINISH_COUNT; i++) {
        const Hashes *mine = &own->boards[i / FINISH_COUNT];
        const Hashes *theirs = &other->boards[i % FINISH_COUNT];
        if (other_is_parent ? hashes_follow(theirs, mine) : hashes_follow(mine, theirs)) {
            found |= 1U << (i / FINISH_COUNT);
        }
    }
    return found;
}

bool halves_explain(const Tree *tree, int node) {
    const Node *at = &tree->nodes[node];
    const Finishes own = finishes_of(tree, node);
    const Finishes parent = finishes_of(tree, at->parent);
    unsigned possible = linked(&own, &parent, true);
    for (int place = 0; place < at->child_count; place++) {
        if (!tree->nodes[at->children[place]].board) continue;
        const Finishes child = finishes_of(tree, at->children[place]);
        possible &= linked(&own, &child, false);
    }
    return possible != 0;
}
