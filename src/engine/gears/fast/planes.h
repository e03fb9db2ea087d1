/* The whole solution again, 64 gears at a time. docs/fast-gears.md explains it. */
#ifndef GEARS_FAST_PLANES_H
#define GEARS_FAST_PLANES_H

#include "base/watcher.h"
#include "gears/puzzle.h"

/* Does what gears_run does. Returns false, with the gears unchanged, if the watcher stopped it. */
bool gears_run_fast(Gear *gears, int count, const Command *commands, int command_count,
                    const Watcher *watcher);

#endif
