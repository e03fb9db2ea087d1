#include "tiles/mistakes/difference.h"

const char *tiles_difference_name(TilesDifferenceKind kind) {
    static const char *const NAMES[] = {
        [TRACKS_AGREE] = "none",
        [LINE_MOVES_WRONGLY] = "line",
        [BOARD_IS_SHARED] = "shared",
        [BACKUP_IS_OVERWRITTEN] = "backup",
        [STOPS_EARLY] = "early",
        [GOES_TOO_FAR] = "far",
        [DIRECTION_IS_UNTRIED] = "untried",
        [REPEAT_IS_DROPPED] = "repeat",
        [QUIET_MOVE_IS_DROPPED] = "quiet",
        [OTHER_MOVE_IS_CHOSEN] = "choice",
        [ONLY_MERGES_ARE_READ] = "merges",
        [ONLY_LEAVES_ARE_READ] = "leaves",
        [BEST_IS_OVERWRITTEN] = "overwritten",
    };
    return NAMES[kind];
}

static TilesDifferenceKind kind_of_reading(const Program *faulty, const TrackPair *pair) {
    if (pair->right.best == pair->faulty.best) return TRACKS_AGREE;
    if (faulty->keeps_last) return BEST_IS_OVERWRITTEN;
    const int read = faulty->reads(&pair->right.boards[0], (Slide){0}, faulty->move_limit);
    return read == NOTHING_READ ? ONLY_LEAVES_ARE_READ : ONLY_MERGES_ARE_READ;
}

/* A move that the program would follow as its first is dropped for what came before it. */
static TilesDifferenceKind kind_of_dropping(const Program *faulty, Board board, Direction move) {
    if (faulty->never_tried & (1 << move)) return DIRECTION_IS_UNTRIED;
    const Moves alone = {1, {(uint8_t)move}};
    const bool followed = faulty->follows(&alone, program_slide(faulty, &board, move));
    return followed ? REPEAT_IS_DROPPED : QUIET_MOVE_IS_DROPPED;
}

static TilesDifferenceKind kind_of(const Program *right, const Program *faulty,
                                   const TrackPair *pair) {
    if (pair->parting == 0) return kind_of_reading(faulty, pair);
    const int made = pair->parting - 1;
    if (made == faulty->move_limit) return STOPS_EARLY;
    if (made == right->move_limit) return GOES_TOO_FAR;
    const Direction move = pair->right.moves.directions[made];
    if (made == pair->faulty.moves.count) {
        return kind_of_dropping(faulty, pair->right.boards[made], move);
    }
    if (pair->faulty.moves.directions[made] != move) return OTHER_MOVE_IS_CHOSEN;
    if (board_equal(&pair->faulty.before[made], &pair->right.before[made])) {
        return LINE_MOVES_WRONGLY;
    }
    return faulty->copying == COPY_TO_ONE_BACKUP ? BACKUP_IS_OVERWRITTEN : BOARD_IS_SHARED;
}

static int first_wrong_line(const TrackPair *pair) {
    const Board *right = &pair->right.boards[pair->parting];
    const Board *faulty = &pair->faulty.boards[pair->parting];
    const Direction move = pair->right.moves.directions[pair->parting - 1];
    for (int i = 0;; i++) {
        const int cell = line_cell(right->size, move, i / right->size, i % right->size);
        if (right->cells[cell] != faulty->cells[cell]) return i / right->size;
    }
}

/* Tries each direction at the call that the right track has reached after `made` moves. */
static void try_directions(TilesDifference *found, const Program *faulty, const Track *track,
                           int made) {
    const Board *board = &track->boards[made];
    const int tried = faulty->tries(faulty, board) & ~faulty->never_tried;
    Moves path = track->moves;
    path.count = made + 1;
    for (Direction direction = UP; direction <= RIGHT; direction++) {
        Board next = *board;
        Slide move = program_slide(faulty, &next, direction);
        found->merges[direction] = move.merges;
        /* Skipping a move that changes nothing matters only if it keeps a leaf from being read. */
        if (found->kind != ONLY_LEAVES_ARE_READ) move.changed = true;
        path.directions[made] = (uint8_t)direction;
        if (made < faulty->move_limit && faulty->follows(&path, move)) {
            found->followed |= tried & (1 << direction);
        }
    }
}

/* The cell in which this move merges two tiles into one of this exponent. */
static int cell_made(const Board *board, Direction move, int exponent) {
    for (int index = 0; index < board->size; index++) {
        Line line;
        line_read(&line, board, move, index);
        line_gather(&line);
        line_merge(&line);
        for (int i = 0; i < line.length; i++) {
            const bool made = line.tiles[i].partner != NO_CELL;
            if (made && line.tiles[i].exponent == exponent) {
                return line_cell(board->size, move, index, i);
            }
        }
    }
    return NO_CELL;
}

static void go_aside(TilesDifference *found, const Track *track) {
    found->aside = track->way_to_best;
    found->aside_board = track->boards[0];
    for (int i = 0; i < found->aside.count; i++) {
        found->aside_cell = cell_made(&found->aside_board, found->aside.directions[i], track->best);
        slide(&found->aside_board, found->aside.directions[i]);
    }
}

TilesDifference tiles_difference(const Program *right, const Program *faulty,
                                 const TrackPair *pair) {
    TilesDifference found = {kind_of(right, faulty, pair), pair->parting, .aside_cell = NO_CELL};
    for (Direction direction = UP; direction <= RIGHT; direction++) {
        if (faulty->lines[direction] != right->lines[direction]) found.faulty_in |= 1 << direction;
    }
    try_directions(&found, faulty, &pair->right, pair->parting > 0 ? pair->parting - 1 : 0);
    if (found.kind == LINE_MOVES_WRONGLY) found.line = first_wrong_line(pair);
    if (found.kind == ONLY_MERGES_ARE_READ) go_aside(&found, &pair->faulty);
    if (found.kind == BEST_IS_OVERWRITTEN) {
        found.step = pair->faulty.moves.count;
        go_aside(&found, &pair->right);
    }
    return found;
}
