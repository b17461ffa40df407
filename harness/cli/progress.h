/* Progress on stderr: one line that updates on a terminal, plain lines elsewhere. */
#pragma once

#include "engine/supervise/tally.h"

struct progress {
    bool quiet, live;
    const char *title;
    size_t total, done, failing;
    double started, last_shown;
    /* Where set, no more time than this is left. */
    double time_limit;
};

void progress_start(struct progress *progress, const char *title, size_t total, double time_limit);
/* For struct supervisor. */
void progress_observe(void *progress, const char *device_key, const char *case_name,
                      const result_list *results);
void progress_end(struct progress *progress);
