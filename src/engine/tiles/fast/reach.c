/* docs/search.md explains each cut and gives its effect. */
#include "tiles/fast/reach.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    NO_HOPE = -1, /* as a slack */
    NODES_PER_REPORT = 1024,
    /* Nearer the leaves, searching a position again is cheaper than looking it up. */
    TABLE_FROM_MOVES_LEFT = 5,
    /* Further from the leaves, most positions pass the bound, and a preview would be wasted. */
    PREVIEW_UP_TO_MOVES_LEFT = 4,
};

/* The scratch room of one call, kept off the stack. */
typedef struct Level {
    PackedLines turned;
    PackedLines next;
    Key key;
} Level;

typedef struct {
    Searcher *searcher;
    int target; /* an exponent; a slack is a sum of tile values */
    Moves *path;
} Round;

/* Where the kernel's lines lie on the real board, so that its moves can be named. */
typedef struct {
    Direction wall; /* that they start at */
    Direction side; /* that the first of them is nearest to */
} Bearing;

static bool is_vertical(Direction direction) {
    return direction == UP || direction == DOWN;
}

/* The bound. A move at most doubles a tile, so with r moves left only tiles of at least
 * 2^(target - r) can end up in the target, and they must sum to at least that. `slack` is what they
 * have to spare. The next move loses exactly those tiles of the lowest such value that it does not
 * pair. */
static int64_t slack_after(int64_t slack, int lowest, int tiles, int pairs) {
    return lowest < 1 ? slack : slack - ((int64_t)(tiles - 2 * pairs) << lowest);
}

static bool reach(Round *round, const PackedLines *lines, Bearing bearing, bool merged,
                  int moves_left, int64_t slack);

/* One axis of a position that has passed the bound. */
typedef struct {
    bool turning;
    int64_t slack;      /* after a move on it */
    uint32_t promising; /* from the census */
} Axis;

static bool try_axis(Round *round, const PackedLines *lines, Bearing bearing, Axis axis,
                     int moves_left) {
    Level *level = &round->searcher->levels[moves_left];
    if (axis.turning) {
        packed_turn(lines, &level->turned);
        bearing = (Bearing){.wall = bearing.side, .side = bearing.wall};
    }
    const PackedLines *moving = axis.turning ? &level->turned : lines;
    /* The preview is the bound one move further ahead. An empty one cuts nothing. */
    const int next_lowest = round->target - moves_left + 1;
    const bool previewing =
        moves_left > 1 && moves_left <= PREVIEW_UP_TO_MOVES_LEFT && next_lowest > 1;
    const Preview preview =
        previewing ? packed_preview(moving, axis.promising, next_lowest) : (Preview){0};

    const Direction first = is_vertical(bearing.wall) ? UP : LEFT;
    for (Direction direction = first; direction <= first + 1; direction++) {
        const bool from_end = direction != bearing.wall;
        if (slack_after(axis.slack, next_lowest, preview.tiles, preview.most_pairs[from_end]) < 0)
            continue;
        const bool merged = packed_merge(moving, from_end, &level->next);
        /* A move that changes nothing is skipped. Going to the other end always counts, so that one
         * spare move can follow the winning merge, as reach.h promises. */
        const bool slid = axis.turning ? !packed_lean(lines, from_end) : from_end;
        if (!merged && !slid) continue;
        if (reach(round, &level->next, (Bearing){direction, bearing.side}, merged, moves_left - 1,
                  axis.slack)) {
            round->path->directions[round->path->count - moves_left] = (uint8_t)direction;
            return true;
        }
    }
    return false;
}

static bool should_stop(Searcher *searcher) {
    if (++searcher->nodes >= searcher->next_report && !searcher->stopped) {
        searcher->next_report = searcher->nodes + NODES_PER_REPORT;
        searcher->stopped = watcher_says_stop(searcher->watcher, searcher->done);
    }
    return searcher->stopped;
}

static bool reach(Round *round, const PackedLines *lines, Bearing bearing, bool merged,
                  int moves_left, int64_t slack) {
    Searcher *searcher = round->searcher;
    /* With no move left, the bound says that there is a tile of at least the target. */
    if (moves_left == 0) return true;
    if (should_stop(searcher)) return false;

    const int lowest = round->target - moves_left;
    const Census census = lowest < 1 ? (Census){0} : packed_census(lines, lowest);
    /* After a move that merged nothing, the same move does nothing, and the opposite one leads
     * where it would have led a move earlier. */
    const int64_t along =
        merged ? slack_after(slack, lowest, census.tiles, census.along.pairs) : NO_HOPE;
    const int64_t across = slack_after(slack, lowest, census.tiles, census.across.pairs);
    if (along < 0 && across < 0) return false;

    Key *key = moves_left >= TABLE_FROM_MOVES_LEFT ? &searcher->levels[moves_left].key : NULL;
    if (key) {
        /* Without a merge only one axis is searched, so that is a different question. */
        key_make(key, lines, (uint8_t)(2 * round->target + merged));
        if (failures_include(&searcher->table, key, moves_left)) return false;
    }
    /* Vertical first, to keep the order up, down, left, right. */
    for (int i = 0; i < 2; i++) {
        const bool turning = is_vertical(bearing.wall) != (i == 0);
        const Axis axis = turning ? (Axis){true, across, census.across.promising}
                                  : (Axis){false, along, census.along.promising};
        if (axis.slack >= 0 && try_axis(round, lines, bearing, axis, moves_left)) return true;
    }
    if (key && !searcher->stopped) failures_add(&searcher->table, key, moves_left);
    return false;
}

static void sum_tiles(const Board *board, int64_t sum_from[BOARD_MAX_EXPONENT + 2]) {
    int counts[BOARD_MAX_EXPONENT + 1] = {0};
    for (int cell = 0; cell < board_cell_count(board); cell++) counts[board->cells[cell]]++;
    sum_from[BOARD_MAX_EXPONENT + 1] = 0;
    for (int exponent = BOARD_MAX_EXPONENT; exponent >= 0; exponent--) {
        sum_from[exponent] =
            sum_from[exponent + 1] + (int64_t)counts[exponent] * tile_value(exponent);
    }
}

static int64_t slack_of(const int64_t *sum_from, int target, int moves_left) {
    return sum_from[target > moves_left ? target - moves_left : 0] - ((int64_t)1 << target);
}

void root_begin(Root *root, const Board *board) {
    root->board = board;
    root->slides_made = 0;
    sum_tiles(board, root->sum_from);
}

static void make_slide(Root *root, Direction direction) {
    Board next;
    board_copy(&next, root->board);
    root->after[direction].slide = slide(&next, direction);
    sum_tiles(&next, root->after[direction].sum_from);
    packed_from_board(&root->after[direction].lines, &next, direction);
    root->slides_made++;
}

bool searcher_reaches(Searcher *searcher, Root *root, int target, int moves, Moves *path) {
    if (slack_of(root->sum_from, target, moves) < 0) return false;
    Round round = {searcher, target, path};
    path->count = moves;
    for (Direction direction = UP; direction <= RIGHT; direction++) {
        if ((int)direction == root->slides_made) make_slide(root, direction);
        const Slide move = root->after[direction].slide;
        const int64_t slack = slack_of(root->after[direction].sum_from, target, moves - 1);
        if (!move.changed || slack < 0) continue;

        const Bearing bearing = {direction, is_vertical(direction) ? LEFT : UP};
        const PackedLines *lines = &root->after[direction].lines;
        if (reach(&round, lines, bearing, move.merges > 0, moves - 1, slack)) {
            path->directions[0] = (uint8_t)direction;
            return true;
        }
    }
    return false;
}

void searcher_begin(Searcher *searcher, const Board *board, int move_limit, size_t table_bytes,
                    const Watcher *watcher) {
    *searcher = (Searcher){
        .table = failures_new(board, table_bytes),
        .watcher = watcher,
        .next_report = NODES_PER_REPORT,
        .levels = memory_resize(NULL, (size_t)move_limit + 1, sizeof(Level)),
    };
}

void searcher_end(Searcher *searcher) {
    failures_free(&searcher->table);
    free(searcher->levels);
}
