/* Splits a selection of cases into shards. Every machine must come to the same split, so it depends
 * on the arguments alone, and is made in whole numbers. */
#pragma once

#include "base/map.h"
#include "engine/suite/suite.h"
#include "model/run.h"

/* The cases of shard `index` of `count`, counting from 1, in their order. With no `durations` (see
 * durations.h), that is every Nth case. */
case_list shards_take(struct pool *pool, const case_list *cases, const struct map *durations,
                      size_t index, size_t count);
const struct whole_selection *shards_describe_whole(struct pool *pool, const case_list *cases);
