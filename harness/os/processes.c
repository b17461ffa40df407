#include "os/processes.h"

#include "os/files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* The fields of a stat file from the state on; the name before them may hold anything. */
static const char *stat_fields(struct pool *pool, const char *folder) {
    const char *stat = file_read(pool, path_join(pool, folder, "stat"), 4096, NULL);
    const char *name_end = stat ? strrchr(stat, ')') : NULL;
    return name_end && name_end[1] && name_end[2] ? name_end + 2 : NULL;
}

process_list processes_list(struct pool *pool) {
    process_list processes = {0};
    string_list entries = folder_list(pool, "/proc");
    LIST_EACH (entry, entries) {
        const char *name = path_name(*entry);
        const char *fields = isdigit((unsigned char)*name) ? stat_fields(pool, *entry) : NULL;
        if (!fields)
            continue;
        char *rest;
        struct process_entry process = {.pid = (pid_t)strtol(name, NULL, 10)};
        process.parent = (pid_t)strtol(fields + 1, &rest, 10);
        process.group = (pid_t)strtol(rest, NULL, 10);
        LIST_PUSH(pool, processes, process);
    }
    return processes;
}

bool process_group_is_runnable(pid_t group) {
    struct pool *pool = pool_new();
    bool runnable = false;
    process_list processes = processes_list(pool);
    LIST_EACH (process, processes) {
        if (process->group != group)
            continue;
        string_list threads = folder_list(pool, pool_printf(pool, "/proc/%d/task", process->pid));
        LIST_EACH (thread, threads) {
            const char *fields = stat_fields(pool, *thread);
            runnable = runnable || (fields && *fields == 'R');
        }
    }
    pool_free(pool);
    return runnable;
}

double process_cpu_seconds(pid_t pid) {
    clockid_t clock;
    struct timespec used;
    if (pid <= 0 || clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
        return 0;
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

size_t process_resident_bytes(pid_t pid) {
    struct pool *pool = pool_new();
    const char *pages = file_read_value(pool, pool_printf(pool, "/proc/%d/statm", pid));
    const char *resident = pages ? strchr(pages, ' ') : NULL;
    size_t bytes = resident ? strtoul(resident, NULL, 10) * (size_t)sysconf(_SC_PAGESIZE) : 0;
    pool_free(pool);
    return bytes;
}

bool process_is_running(pid_t pid) {
    struct pool *pool = pool_new();
    const char *command = file_read_value(pool, pool_printf(pool, "/proc/%d/cmdline", pid));
    bool running = command && *command;
    pool_free(pool);
    return running;
}

struct process_end process_end_of(int wait_status) {
    return WIFSIGNALED(wait_status) ? (struct process_end){.signal = WTERMSIG(wait_status)}
                                    : (struct process_end){.code = WEXITSTATUS(wait_status)};
}
