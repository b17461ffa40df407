#include "engine/supervise/hang.h"

#include "os/clock.h"

enum { IDLE_LOOKS = 3, WALL_FACTOR = 10 };
static const double LOOK_INTERVAL = 0.08;

void hang_clock_start(struct hang_clock *clock, pid_t pid, double timeout) {
    *clock = (struct hang_clock){
        .timeout = timeout, .started = clock_now(), .cpu_at_start = process_cpu_seconds(pid)};
}

/* Of what the worker has started and is still there: an external program, a linker. */
static double helpers_cpu_seconds(pid_t pid, pid_t group) {
    struct pool *pool = pool_new();
    double seconds = 0;
    process_list processes = processes_list(pool);
    LIST_EACH (process, processes)
        if (process->group == group && process->pid != pid && process->pid != group)
            seconds += process_cpu_seconds(process->pid);
    pool_free(pool);
    return seconds;
}

const char *hang_clock_check(struct hang_clock *clock, pid_t pid, pid_t group) {
    double now = clock_now(), waited = now - clock->started;
    if (waited < clock->timeout || now - clock->last_look < LOOK_INTERVAL)
        return NULL;
    clock->last_look = now;
    double used = process_cpu_seconds(pid) - clock->cpu_at_start + helpers_cpu_seconds(pid, group);
    if (used >= clock->timeout)
        return "spinning";
    clock->idle_looks = process_group_is_runnable(group) ? 0 : clock->idle_looks + 1;
    if (clock->idle_looks >= IDLE_LOOKS)
        return "blocked";
    clock->starved = waited >= WALL_FACTOR * clock->timeout;
    return clock->starved ? "starved of CPU time" : NULL;
}
