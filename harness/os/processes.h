/* What /proc says about running processes. */
#pragma once

#include "base/pool.h"

#include <sys/types.h>

struct process_entry {
    pid_t pid, parent, group;
};

typedef LIST(struct process_entry) process_list;

/* How a process ended: by a signal, or else, with `signal` 0, by exiting with `code`. */
struct process_end {
    int code, signal;
};

/* From a status as waitpid gives it. */
struct process_end process_end_of(int wait_status);

process_list processes_list(struct pool *pool);
/* Whether any thread in the process group is running, or waiting for a CPU. */
bool process_group_is_runnable(pid_t group);
/* CPU seconds of all its threads; 0 when unknown. */
double process_cpu_seconds(pid_t pid);
/* 0 when unknown. */
size_t process_resident_bytes(pid_t pid);
/* False too for one that has ended, and that nobody has waited for. */
bool process_is_running(pid_t pid);
