/* docs/search.md explains each cut and gives its effect. */
#include "tiles/fast/reach.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    NO_HOPE = -1, /* as a slack */
    NODES_PER_REPORT = 1024,
    /* Nearer the leaves, or in a tiny search, searching again is cheaper than looking up. */
    TABLE_FROM_MOVES_LEFT = 6,
    NODES_BEFORE_TABLE = 32,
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
    int moves;
    Moves *path;
    int largest; /* at the end of the path */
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

/* How a move stands to the one before it. */
typedef enum {
    SPENT,            /* on the same axis, where it leads nowhere new */
    ALONG_IF_MERGING, /* on the same axis, where it leads somewhere new only by a merge */
    ALONG,
    ACROSS,
    FIRST_MOVE,
} Way;

/* What is left of an axis after a move on it. Unless the move merged unevenly, its two directions
 * leave the same lines at opposite walls. Sliding over then only gives the other direction's board,
 * and what merges from here need be tried after only one of them. */
static Way way_on(Merging merging, bool first_direction) {
    if (merging == MERGED_UNEVENLY) return ALONG;
    return merging == MERGED_EVENLY && first_direction ? ALONG_IF_MERGING : SPENT;
}

static bool reach(Round *round, const PackedLines *lines, Bearing bearing, Way onward,
                  int moves_left, int64_t slack);

/* Whether a sequence that ends here, with so many moves unused, has made the target. */
static bool ends_well(Round *round, const PackedLines *lines, int moves_left) {
    round->largest = packed_largest(lines);
    if (round->largest < round->target) return false;
    if (round->path) round->path->count = round->moves - moves_left;
    return true;
}

/* One axis of a position that has passed the bound. */
typedef struct {
    Way way;
    int64_t slack;      /* after a move on it */
    uint32_t promising; /* from the census */
} Axis;

static bool slides_somewhere_new(const PackedLines *lines, Way way, bool from_end) {
    if (way == ACROSS) return !packed_lean(lines, from_end);
    return way == FIRST_MOVE || (way == ALONG && from_end);
}

static bool try_axis(Round *round, const PackedLines *lines, Bearing bearing, Axis axis,
                     int moves_left) {
    Level *level = &round->searcher->levels[moves_left];
    if (axis.way == ACROSS) {
        packed_turn(lines, &level->turned);
        bearing = (Bearing){.wall = bearing.side, .side = bearing.wall};
    }
    const PackedLines *moving = axis.way == ACROSS ? &level->turned : lines;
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
        const Merging merging = packed_merge(moving, from_end, &level->next);
        if (merging == NOTHING_MERGED && !slides_somewhere_new(lines, axis.way, from_end)) {
            /* If no move changes anything, the game ends early. */
            if (axis.way == ACROSS && from_end && ends_well(round, lines, moves_left)) return true;
            continue;
        }
        if (round->path) round->path->directions[round->moves - moves_left] = (uint8_t)direction;
        if (reach(round, &level->next, (Bearing){direction, bearing.side},
                  way_on(merging, direction == first), moves_left - 1, axis.slack))
            return true;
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

static bool reach(Round *round, const PackedLines *lines, Bearing bearing, Way onward,
                  int moves_left, int64_t slack) {
    Searcher *searcher = round->searcher;
    if (moves_left == 0) return ends_well(round, lines, 0);
    if (should_stop(searcher)) return false;

    const int lowest = round->target - moves_left;
    const Census census = lowest < 1 ? (Census){0} : packed_census(lines, lowest);
    const int64_t along =
        onward == SPENT ? NO_HOPE : slack_after(slack, lowest, census.tiles, census.along.pairs);
    const int64_t across = slack_after(slack, lowest, census.tiles, census.across.pairs);
    if (along < 0 && across < 0) return false;

    const bool tabled = moves_left >= TABLE_FROM_MOVES_LEFT && searcher->nodes > NODES_BEFORE_TABLE;
    Key *key = tabled ? &searcher->levels[moves_left].key : NULL;
    if (key) {
        /* With fewer moves open, it is a different question. */
        key_make(key, lines, (uint8_t)((ALONG + 1) * round->target + (int)onward));
        if (failures_include(&searcher->table, key, moves_left)) return false;
    }
    /* Vertical first keeps the order up, down, left, right. Across first finds more to merge. */
    const bool across_first = !round->path || !is_vertical(bearing.wall);
    for (int i = 0; i < 2; i++) {
        const Axis axis = across_first == (i == 0) ? (Axis){ACROSS, across, census.across.promising}
                                                   : (Axis){onward, along, census.along.promising};
        if (axis.slack >= 0 && try_axis(round, lines, bearing, axis, moves_left)) return true;
    }
    if (key && !searcher->stopped) failures_add(&searcher->table, key, moves_left);
    return false;
}

void root_begin(Root *root, const Board *board) {
    root->board = board;
    packed_from_board(&root->columns, board, UP);
    packed_from_board(&root->rows, board, LEFT);
}

static int64_t slack_of(const Board *board, int target, int lowest) {
    int sum = 0;
    for (int cell = 0; cell < board_cell_count(board); cell++)
        sum += board->cells[cell] >= lowest ? tile_value(board->cells[cell]) : 0;
    return sum - ((int64_t)1 << target);
}

int searcher_reaches(Searcher *searcher, const Root *root, int target, int moves, Moves *path) {
    const int lowest = target - moves;
    const int64_t slack = slack_of(root->board, target, lowest);
    if (slack < 0) return 0;
    Round round = {searcher, target, moves, path, 0};
    for (int i = 0; i < 2; i++) {
        const PackedLines *lines = i == 0 ? &root->columns : &root->rows;
        const Bearing bearing = i == 0 ? (Bearing){UP, LEFT} : (Bearing){LEFT, UP};
        const Census census = lowest < 1 ? (Census){0} : packed_census(lines, lowest);
        const Axis axis = {FIRST_MOVE, slack_after(slack, lowest, census.tiles, census.along.pairs),
                           census.along.promising};
        if (axis.slack >= 0 && try_axis(&round, lines, bearing, axis, moves)) return round.largest;
    }
    return 0;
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
