/* Threads that share a numbered list of tasks with the caller. */
#pragma once

#include "base/pool.h"

struct team;

/* `member` is below team_size, and 0 for the caller's thread. */
typedef void team_task(void *context, size_t member, size_t task);

/* One member for each core that this process may use, up to `most`. Ends with the pool. */
struct team *team_new(struct pool *pool, size_t most);
size_t team_size(const struct team *team);
/* Returns when all are done. Each member takes its tasks in rising order. */
void team_run(struct team *team, size_t count, team_task *task, void *context);
