/* Lets a caller show how far a run has got. */
#pragma once

#include "model/result.h"

struct run_observer {
    /* Around each stretch of work. `time_limit` is in seconds, and 0 for none. */
    void (*start)(void *context, const char *title, size_t cases, double time_limit);
    void (*end)(void *context);
    /* As a case starts, with no results, and as it ends. */
    void (*observe)(void *context, const char *case_name, const result_list *results);
    void *context;
};
