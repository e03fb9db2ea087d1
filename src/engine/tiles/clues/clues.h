/* What a 2048 program's answers show about its bug, and the boards that would show more. */
#ifndef TILES_CLUES_CLUES_H
#define TILES_CLUES_CLUES_H

#include "base/watcher.h"
#include "clues/casebook.h"

/* Returns false if the watcher stopped it. */
bool tiles_find_clues(Casebook *book, int move_limit, const Watcher *watcher);

#endif
