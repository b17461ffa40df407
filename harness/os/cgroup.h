/* What a container or a Slurm job allows this process. */
#pragma once

#include "base/pool.h"

/* In bytes; infinite where there is none. */
double cgroup_memory_limit(struct pool *pool);
