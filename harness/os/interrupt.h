/* Turns SIGINT, SIGTERM and SIGHUP into a flag, so that a run can stop in good order. */
#pragma once

#include "base/pool.h"

/* A second signal ends the process at once; the workers' keepers then clean up. */
void interrupt_catch(void);
/* The signal that came, or 0. */
int interrupt_signal(void);
/* "SIGTERM" and the like, or "signal 40". */
const char *signal_name(struct pool *pool, int number);
