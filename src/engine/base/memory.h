/* Allocation for work that cannot go on without it. A failure traps, so callers never see NULL. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

/* Zeroed room for `count` items. Release it with free. */
void *memory_new(size_t count, size_t item_size);
void *memory_resize(void *block, size_t count, size_t item_size);

#endif
