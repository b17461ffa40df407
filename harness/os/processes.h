/* What /proc says about running processes. */
#pragma once

#include "base/pool.h"

#include <sys/types.h>

struct process {
    pid_t pid, parent, group;
};

typedef LIST(struct process) process_list;

process_list processes_list(struct pool *pool);
/* Whether any thread in the process group is running, or waiting for a CPU. */
bool process_group_is_runnable(pid_t group);
/* CPU seconds of all its threads; 0 when unknown. */
double process_cpu_seconds(pid_t pid);
/* The words with which this process was started; NULL-terminated, for exec. */
char *const *process_own_command(struct pool *pool);
