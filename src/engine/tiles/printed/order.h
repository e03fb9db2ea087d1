/* The order in which a program tries the directions, learnt from its legal moves. */
#ifndef TILES_PRINTED_ORDER_H
#define TILES_PRINTED_ORDER_H

#include "tiles/printed/tree.h"

enum { ORDER_COUNT = 24 };

typedef struct {
    uint8_t *matches;           /* for each node, a bit for each direction that makes it */
    int turns[DIRECTION_COUNT]; /* the symmetry that turns a move's result back, or NONE */
    int scores[ORDER_COUNT];    /* how many moves each order explains */
    int best;                   /* the highest score */
    int moves;                  /* how many there are to explain */
} Order;

/* The direction at this place in one of the orders. */
Direction order_direction(int order, int place);

/* `origins` has the node that each node really came from. If it is NULL, they are the parents. */
void order_learn(Order *order, const Tree *tree, const int *origins);
void order_free(Order *order);

/* A bit for each direction that one of the best orders gives the move that made this node. */
int order_directions_of(const Order *order, const Tree *tree, int node);

/* A bit for each direction whose place in the order is borne out by a move that changes the board,
 * or by those of all the others. A move that fails often looks like another that has nothing to do.
 */
int order_proven(const Order *order, const Tree *tree, const int *origins);

#endif
