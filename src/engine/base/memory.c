#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

#include "base/require.h"

void *memory_new(size_t count, size_t item_size) {
    void *block = calloc(count > 0 ? count : 1, item_size);
    REQUIRE(block != NULL);
    return block;
}

void *memory_resize(void *block, size_t count, size_t item_size) {
    REQUIRE(count > 0 && count <= SIZE_MAX / item_size);
    void *resized = realloc(block, count * item_size);
    REQUIRE(resized != NULL);
    return resized;
}
