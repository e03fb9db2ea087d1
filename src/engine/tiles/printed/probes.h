/* Boards on which nearly any faulty move shows early in the search. */
#ifndef TILES_PRINTED_PROBES_H
#define TILES_PRINTED_PROBES_H

#include "tiles/board.h"

enum { PROBE_COUNT = 3 };

Board probe_board(int index);

#endif
