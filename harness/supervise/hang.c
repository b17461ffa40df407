#include "supervise/hang.h"

#include "base/clock.h"
#include "base/processes.h"

enum { IDLE_LOOKS = 3, WALL_FACTOR = 10 };
static const double LOOK_INTERVAL = 0.08;

void hang_clock_start(struct hang_clock *clock, pid_t pid, double timeout) {
    *clock = (struct hang_clock){
        .timeout = timeout, .started = clock_now(), .cpu_at_start = process_cpu_seconds(pid)};
}

const char *hang_clock_check(struct hang_clock *clock, pid_t pid, pid_t group) {
    double now = clock_now(), waited = now - clock->started;
    if (waited < clock->timeout || now - clock->last_look < LOOK_INTERVAL)
        return NULL;
    clock->last_look = now;
    if (process_cpu_seconds(pid) - clock->cpu_at_start >= clock->timeout)
        return "spinning";
    clock->idle_looks = process_group_is_runnable(group) ? 0 : clock->idle_looks + 1;
    if (clock->idle_looks >= IDLE_LOOKS)
        return "blocked";
    return waited >= WALL_FACTOR * clock->timeout ? "starved of CPU time" : NULL;
}
