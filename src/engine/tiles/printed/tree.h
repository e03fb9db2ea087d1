/* The search tree behind the printed boards: which board each one was made from. A text does not
 * say how its program works, so a tree is built for each of the usual layouts. */
#ifndef TILES_PRINTED_TREE_H
#define TILES_PRINTED_TREE_H

#include "tiles/printed/reading/prints.h"

enum { NONE = -1, ROOT = 0 };

typedef struct {
    const Hashes *board; /* NULL if it is not known */
    int print;           /* its index among the prints, or NONE for a root that was not printed */
    int parent;          /* NONE for the root, and where the parent was not printed */
    int depth;           /* the number of moves made */
    int place;           /* among its parent's children, from 0 */
    int child_count;
    int children[DIRECTION_COUNT];

    /* Set by tree_check_moves. */
    bool illegal;  /* it has a source, and is no move of it */
    int made;      /* a bit for each direction that makes one of its children */
    int following; /* how many children are a move of it, turned in any way */
} Node;

typedef enum {
    BY_LABELS,     /* depth first, with a depth beside each board */
    DEPTH_FIRST,   /* without labels */
    BREADTH_FIRST, /* likewise */
    SEQUENCES,     /* each sequence of moves is played from the start */

} Walk;

typedef struct {
    Walk walk;
    int depth;          /* how many moves deep the boards go */
    int label;          /* which kind of label is the depth */
    bool label_after;   /* it follows its board */
    bool backwards;     /* labels count down; or of sequences, the first move changes fastest */
    bool prints_start;  /* the start is printed too */
    bool skips_idle;    /* a move that changes nothing is not followed */
    bool before_moving; /* a call prints its caller's board, and only then moves */
} Layout;

typedef struct {
    const Prints *prints;
    Layout layout;
    Node *nodes; /* in the order of printing, after the root */
    int count;
    bool unpruned; /* a node's place is that of its direction in the program's order */
    bool whole;    /* the layout leaves room for no further board */
} Tree;

/* Room for a tree of any layout. */
Tree tree_new(const Prints *prints);
void tree_free(Tree *tree);

/* Adds a node, as its parent's next child. Returns its index. */
int tree_add(Tree *tree, int parent, int print);

void tree_grid(const Tree *tree, int node, Grid *grid);
/* False if its numbers make no valid board. */
bool tree_board(const Tree *tree, int node, Board *board);

/* The board that a node should follow from, or NULL if none is known that can be moved. */
const Hashes *tree_source(const Tree *tree, int node);

/* Compares each board with its source. A turned board passes only if the program turns its boards.
 */
void tree_check_moves(Tree *tree);

/* Whether it ever comes back up from a deeper level, as only a depth-first search does. */
bool tree_returns(const Tree *tree);

int tree_depth(const Tree *tree);

#endif
