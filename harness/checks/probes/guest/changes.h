/* What a driver has done to a process, as lapses. */
#pragma once

#include "checks/probes/guest/script.h"

typedef LIST(struct application_event) application_events;

/* Those that show after `step`, against the state before the loader was opened. After a launch and
 * after releasing, it first stays idle for a moment. */
application_events changes_since(struct pool *pool, const struct process_state *first,
                                 enum application_step step);
