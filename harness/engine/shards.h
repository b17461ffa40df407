/* Splits a selection of cases into shards. Every machine must come to the same split, so it depends
 * on the arguments alone, and is made in whole numbers. */
#pragma once

#include "base/map.h"
#include "engine/suite/suite.h"

/* The cases of shard `index` of `count`, counting from 1, in their order. With no `durations` (see
 * durations.h), that is every Nth case. */
case_list shards_take(struct pool *pool, const case_list *cases, const struct map *durations,
                      size_t index, size_t count);
/* What the shards of a run must agree on: {"cases": COUNT, "hash": HEX}, as a new object. */
json_t *shards_describe_whole(const case_list *cases);
