#include "tiles/printed/order.h"

#include <stdlib.h>

#include "base/memory.h"

Direction order_direction(int order, int place) {
    /* Each byte holds an order, two bits to a direction. */
    static const uint8_t ORDERS[ORDER_COUNT] = {
        0xE4, 0xB4, 0xD8, 0x78, 0x9C, 0x6C, 0xE1, 0xB1, 0xC9, 0x39, 0x8D, 0x2D,
        0xD2, 0x72, 0xC6, 0x36, 0x4E, 0x1E, 0x93, 0x63, 0x87, 0x27, 0x4B, 0x1B,
    };
    return (Direction)(ORDERS[order] >> (2 * place) & 3);
}

static const Hashes *source_of(const Tree *tree, const int *origins, int node) {
    const Hashes *source = tree_source(tree, node);
    return source && origins ? tree->nodes[origins[node]].board : source;
}

static uint8_t matching(const Hashes *from, const Hashes *to, const int turns[DIRECTION_COUNT]) {
    uint8_t directions = 0;
    for (Direction direction = UP; direction <= RIGHT; direction++) {
        const int turn = turns[direction];
        if (turn != NONE && from->moved[direction] == to->turned[turn]) {
            directions |= (uint8_t)(1 << direction);
        }
    }
    return directions;
}

/* A program that rotates the board leaves each direction's result turned in its own way. */
static void learn_turns(Order *order, const Tree *tree, const int *origins) {
    enum { RARELY = 8 }; /* a wrong move is now and then a legal one, turned */
    int votes[DIRECTION_COUNT][IMAGE_COUNT] = {0};
    int legal = 0;
    int turned = 0;
    for (int node = 0; node < tree->count; node++) {
        const Hashes *from = source_of(tree, origins, node);
        const Hashes *to = tree->nodes[node].board;
        if (!from || !hashes_follow(from, to)) continue;
        legal++;
        turned += !matching(from, to, order->turns);
        for (Direction direction = UP; direction <= RIGHT; direction++) {
            for (int turn = 0; turn < IMAGE_COUNT; turn++) {
                votes[direction][turn] += from->moved[direction] == to->turned[turn];
            }
        }
    }
    for (Direction direction = UP; turned * RARELY > legal && direction <= RIGHT; direction++) {
        int best = UNTURNED;
        for (int turn = 0; turn < IMAGE_COUNT; turn++) {
            if (votes[direction][turn] > votes[direction][best]) best = turn;
        }
        order->turns[direction] = votes[direction][best] > 0 ? best : NONE;
    }
}

/* A pruned search tries only some places of its order. This finds the choices of places that
 * explain the most children, and notes in `possible` the directions that they give each child. */
static int align(const Order *order, int index, const Node *parent, int possible[]) {
    int best = NONE;
    for (unsigned places = 1; places < 1 << DIRECTION_COUNT; places++) {
        if (__builtin_popcount(places) != parent->child_count) continue;
        int given[DIRECTION_COUNT] = {0};
        int score = 0;
        for (int place = 0, child = 0; place < DIRECTION_COUNT; place++) {
            if (!(places >> place & 1)) continue;
            given[child] = 1 << order_direction(index, place);
            score += (order->matches[parent->children[child]] & given[child]) != 0;
            child++;
        }
        for (int child = 0; score >= best && child < DIRECTION_COUNT; child++) {
            possible[child] = (score == best ? possible[child] : 0) | given[child];
        }
        if (score > best) best = score;
    }
    return best;
}

static void score_node(Order *order, const Tree *tree, int node) {
    const Node *at = &tree->nodes[node];
    for (int index = 0; index < ORDER_COUNT; index++) {
        int possible[DIRECTION_COUNT] = {0};
        if (tree->unpruned) {
            order->scores[index] += order->matches[node] >> order_direction(index, at->place) & 1;
        } else if (at->child_count > 0) {
            order->scores[index] += align(order, index, at, possible);
        }
    }
}

void order_learn(Order *order, const Tree *tree, const int *origins) {
    *order = (Order){.matches = memory_new((size_t)tree->count, sizeof *order->matches)};
    learn_turns(order, tree, origins);
    for (int node = 0; node < tree->count; node++) {
        const Hashes *from = source_of(tree, origins, node);
        if (!from) continue;
        order->matches[node] = matching(from, tree->nodes[node].board, order->turns);
        order->moves++;
    }
    for (int node = 0; node < tree->count; node++) score_node(order, tree, node);
    for (int index = 0; index < ORDER_COUNT; index++) {
        if (order->scores[index] > order->best) order->best = order->scores[index];
    }
}

void order_free(Order *order) {
    free(order->matches);
}

int order_directions_of(const Order *order, const Tree *tree, int node) {
    const Node *at = &tree->nodes[node];
    int directions = 0;
    for (int index = 0; index < ORDER_COUNT; index++) {
        if (order->scores[index] < order->best) continue;
        if (tree->unpruned) {
            directions |= 1 << order_direction(index, at->place);
        } else {
            int possible[DIRECTION_COUNT] = {0};
            align(order, index, &tree->nodes[at->parent], possible);
            directions |= possible[at->place];
        }
    }
    return directions;
}

int order_proven(const Order *order, const Tree *tree, const int *origins) {
    int proven = 0;
    for (int node = 0; node < tree->count; node++) {
        const Hashes *from = source_of(tree, origins, node);
        if (!from || !(order->matches[node] & ~proven)) continue;
        const int possible = order_directions_of(order, tree, node);
        for (Direction direction = UP; direction <= RIGHT; direction++) {
            const bool changes = from->moved[direction] != from->turned[UNTURNED];
            if (changes && possible == 1 << direction) proven |= possible & order->matches[node];
        }
        if (__builtin_popcount((unsigned)proven) >= DIRECTION_COUNT - 1)
            return (1 << DIRECTION_COUNT) - 1;
    }
    return proven;
}
