/* How long work reports its progress and learns that it must stop. The engine has no clock. */
#ifndef BASE_WATCHER_H
#define BASE_WATCHER_H

#include <stdbool.h>

typedef struct {
    /* Called about once a millisecond, with the share of the work done (0 to 1). */
    bool (*should_stop)(void *context, double done);
    void *context;
} Watcher;

/* A NULL watcher never stops the work. */
static inline bool watcher_says_stop(const Watcher *watcher, double done) {
    return watcher && watcher->should_stop(watcher->context, done);
}

#endif
