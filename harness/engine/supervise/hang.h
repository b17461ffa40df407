/* Tells a hang from slow work on a busy machine. */
#pragma once

#include "os/processes.h"

struct hang_clock {
    double timeout, started, cpu_at_start, last_look;
    unsigned idle_looks;
    /* The host never gave it the time, so the hang may be none of the driver's. */
    bool starved;
};

void hang_clock_start(struct hang_clock *clock, pid_t pid, double timeout);
/* NULL, or how the process hangs. Past the timeout by the wall clock, it hangs once it has also
 * used that much CPU time, or when nothing in its group wants a CPU, or at ten times the timeout.
 */
const char *hang_clock_check(struct hang_clock *clock, pid_t pid, pid_t group);
