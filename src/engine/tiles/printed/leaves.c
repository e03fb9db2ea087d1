#include "tiles/printed/leaves.h"

#include <stdlib.h>

#include "base/memory.h"
#include "tiles/printed/order.h"
#include "tiles/search.h"

/* A sequence is a number in base 4, with the first move as its highest digit. */
typedef struct {
    int moves;
    int order;
    bool backwards; /* the program's first move changes fastest */
} Numbering;

bool leaves_are_all(const Prints *prints, int move_limit) {
    return move_limit > 1 && move_limit <= SEARCH_MAX_MOVES &&
           prints->count == 1 << (2 * move_limit) && prints_label(prints, 0, LABEL_NAMED) != 0;
}

static int print_of(Numbering numbering, int sequence) {
    int print = 0;
    for (int digit = 0; digit < numbering.moves; digit++) {
        const Direction direction = (Direction)(sequence >> (2 * digit) & 3);
        int place = 0;
        while (order_direction(numbering.order, place) != direction) place++;
        print |= place << (2 * (numbering.backwards ? numbering.moves - 1 - digit : digit));
    }
    return print;
}

static Board play(const Board *start, int sequence, int moves) {
    Board board = *start;
    while (moves-- > 0) slide(&board, (Direction)(sequence >> (2 * moves) & 3));
    return board;
}

/* The directions in which the leaves below this parent are not what they should be, as bits. */
static unsigned wrong_leaves(const Prints *prints, Numbering numbering, const Hashes *parents,
                             int parent) {
    unsigned wrong = 0;
    for (Direction direction = UP; direction <= RIGHT; direction++) {
        const int print = print_of(numbering, DIRECTION_COUNT * parent + (int)direction);
        if (prints->hashes[print].turned[UNTURNED] != parents[parent].moved[direction]) {
            wrong |= 1U << direction;
        }
    }
    return wrong;
}

/* Returns how many leaves the best numbering gets wrong, or NONE if some are and it is tied. */
static int learn_numbering(const Prints *prints, const Hashes *parents, Numbering *best) {
    int fewest = prints->count;
    bool tied = true;
    for (int way = 0; way < 2 * ORDER_COUNT; way++) {
        const Numbering numbering = {best->moves, way / 2, way % 2};
        int wrong = 0;
        for (int parent = 0; parent < prints->count / DIRECTION_COUNT; parent++) {
            wrong += __builtin_popcount(wrong_leaves(prints, numbering, parents, parent));
        }
        if (wrong <= fewest) tied = wrong == fewest;
        if (wrong >= fewest) continue;
        *best = numbering;
        fewest = wrong;
    }
    return tied && fewest > 0 ? NONE : fewest;
}

/* A wrong parent can have three right leaves by chance, so nearly all such parents must agree. */
static int find_sequence(const Prints *prints, const bool *strays, Numbering numbering,
                         const Hashes *parents) {
    enum { ENOUGH = 3, LEAST_PERCENT = 80 };
    int first[DIRECTION_COUNT] = {NONE, NONE, NONE, NONE};
    int votes[DIRECTION_COUNT] = {0};
    int all = 0;
    for (int parent = 0; parent < prints->count / DIRECTION_COUNT; parent++) {
        const unsigned wrong = wrong_leaves(prints, numbering, parents, parent);
        if (__builtin_popcount(wrong) != 1) continue;
        const int direction = __builtin_ctz(wrong);
        const int sequence = DIRECTION_COUNT * parent + direction;
        if (first[direction] == NONE && strays[print_of(numbering, sequence)])
            first[direction] = sequence;
        votes[direction]++;
        all++;
    }
    for (Direction direction = UP; all >= ENOUGH && direction <= RIGHT; direction++) {
        if (100 * votes[direction] >= LEAST_PERCENT * all) return first[direction];
    }
    return NONE;
}

bool leaves_find_fault(const Prints *prints, const bool *strays, Finding *finding) {
    const int moves = finding->move_limit;
    Hashes *parents = memory_new((size_t)prints->count / DIRECTION_COUNT, sizeof *parents);
    for (int parent = 0; parent < prints->count / DIRECTION_COUNT; parent++) {
        const Board board = play(&prints->start, parent, moves - 1);
        parents[parent] = board_hashes(&board);
    }
    Numbering numbering = {.moves = moves};
    const int wrong = learn_numbering(prints, parents, &numbering);
    if (wrong == 0) finding->kind = SEEN_LEGAL;
    const int sequence = wrong > 0 ? find_sequence(prints, strays, numbering, parents) : NONE;
    free(parents);
    if (sequence == NONE) return false;

    finding->kind = SEEN_WRONG_MOVE;
    finding->depth = moves;
    finding->direction = sequence % DIRECTION_COUNT;
    finding->before = play(&prints->start, sequence / DIRECTION_COUNT, moves - 1);
    prints_grid(prints, print_of(numbering, sequence), &finding->got);
    return true;
}
