#include "tiles/printed/shapes.h"

#include <stdlib.h>

#include "base/memory.h"

/* Enough for every board within six moves. */
enum { MOST_REACHED = 5461 };

Shapes shapes_new(int most) {
    size_t room = 2;
    while (room < 2 * (size_t)most) room *= 2;
    return (Shapes){memory_new(room, sizeof(uint64_t)), room - 1};
}

void shapes_free(Shapes *shapes) {
    free(shapes->slots);
}

static uint64_t *slot_of(const Shapes *shapes, uint64_t shape) {
    size_t at = (size_t)shape & shapes->mask;
    while (shapes->slots[at] != 0 && shapes->slots[at] != shape) at = (at + 1) & shapes->mask;
    return &shapes->slots[at];
}

bool shapes_add(Shapes *shapes, uint64_t shape) {
    uint64_t *slot = slot_of(shapes, shape);
    const bool is_new = *slot == 0;
    *slot = shape;
    return is_new;
}

bool shapes_have(const Shapes *shapes, uint64_t shape) {
    return *slot_of(shapes, shape) != 0;
}

/* Breadth first, so the bound leaves out only the furthest boards. */
static void add_reachable(Shapes *shapes, const Board *start, int moves) {
    Board *queue = memory_resize(NULL, MOST_REACHED, sizeof *queue);
    Shapes queued = shapes_new(MOST_REACHED);
    int count = 1;
    queue[0] = *start;
    shapes_add(shapes, board_shape(start));
    for (int next = 0; moves > 0; moves--) {
        for (const int end = count; next < end; next++) {
            for (Direction direction = UP; direction <= RIGHT; direction++) {
                if (count == MOST_REACHED) break;
                board_copy(&queue[count], &queue[next]);
                slide(&queue[count], direction);
                const uint64_t shape = board_shape(&queue[count]);
                shapes_add(shapes, shape);
                if (shapes_add(&queued, shape)) count++;
            }
        }
    }
    shapes_free(&queued);
    free(queue);
}

bool *shapes_find_strays(const Prints *prints, int move_limit) {
    Shapes known = shapes_new(2 * MOST_REACHED + (DIRECTION_COUNT + 1) * prints->count);
    add_reachable(&known, prints->puzzle, move_limit + 1);
    /* What seems another start may still be a board from the middle of the puzzle's search. */
    if (!prints->from_puzzle) add_reachable(&known, &prints->start, move_limit + 1);
    bool *strays = memory_new((size_t)prints->count, sizeof *strays);
    for (int i = 0; i < prints->count; i++) {
        const Hashes *board = &prints->hashes[i];
        strays[i] = shapes_add(&known, board->shape);
        for (Direction direction = UP; board->valid && direction <= RIGHT; direction++) {
            shapes_add(&known, board->moved_shapes[direction]);
        }
    }
    shapes_free(&known);
    return strays;
}
