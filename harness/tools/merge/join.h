/* Joins a machine's shards into one ordinary run. */
#pragma once

#include "engine/journal.h"
#include "tools/merge/roll_call.h"

/* `journal` is empty, and `call` has at least one shard. Joining the same shards again gives the
 * same id, so that stores and histories get no duplicate. */
void join_shards(struct journal *journal, const char *machine, const struct roll_call *call);
/* The date and time of the first of `ids`, and a hash of them all. NULL for none. */
const char *join_ids(struct pool *pool, const string_list *ids);
