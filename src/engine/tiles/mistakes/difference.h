/* What makes a faulty program's track differ from the right one, for a picture to point at. It is
 * read off what the program does, so a new mistake needs no entry here. */
#ifndef TILES_MISTAKES_DIFFERENCE_H
#define TILES_MISTAKES_DIFFERENCE_H

#include "tiles/mistakes/compare.h"

typedef enum {
    TRACKS_AGREE,
    /* The same move gives another board. */
    LINE_MOVES_WRONGLY,
    BOARD_IS_SHARED,
    BACKUP_IS_OVERWRITTEN,
    /* One side makes a move that the other does not. */
    STOPS_EARLY,
    GOES_TOO_FAR,
    DIRECTION_IS_UNTRIED,
    REPEAT_IS_DROPPED,
    QUIET_MOVE_IS_DROPPED,
    OTHER_MOVE_IS_CHOSEN,
    /* The boards agree, and the best is taken from them wrongly. */
    ONLY_MERGES_ARE_READ,
    ONLY_LEAVES_ARE_READ,
    BEST_IS_OVERWRITTEN,
} TilesDifferenceKind;

typedef struct {
    TilesDifferenceKind kind;
    int step; /* the step that shows it */

    int line;      /* the first row or column that moves wrongly */
    int faulty_in; /* the set of directions whose line rule is not the right one */

    /* At the call that makes the step's move, or at the first call: */
    int followed;                /* the set of directions that the faulty program goes on with */
    int merges[DIRECTION_COUNT]; /* how many each direction makes */

    /* Where a best is read off the track: the way there, its board and the tile's cell. */
    Moves aside;
    Board aside_board;
    int aside_cell;
} TilesDifference;

TilesDifference tiles_difference(const Program *right, const Program *faulty,
                                 const TrackPair *pair);
const char *tiles_difference_name(TilesDifferenceKind kind);

#endif
