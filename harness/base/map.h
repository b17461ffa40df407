/* A hash table from strings to pointers. Zero is empty. Keys are borrowed, not copied. */
#pragma once

#include "base/pool.h"

struct map {
    struct map_slot *slots;
    size_t count, capacity;
};

void *map_get(const struct map *map, const char *key);
void map_put(struct pool *pool, struct map *map, const char *key, void *value);
