/* How far --explore has got with a case's seeds. It is kept in a file, so that the worker after a
 * crash goes through the same seeds, and stops at the same time. */
#pragma once

#include "checks/job/job.h"

struct frontier {
    struct pool *pool;
    const char *path;
    uint64_t last_begun;
    double deadline;
};

/* `folder` must outlast the worker. */
struct frontier frontier_open(const struct job *job, const char *folder);
/* Whether to go on with this seed, which is then noted as begun. */
bool frontier_admits(const struct frontier *frontier, uint64_t seed);
