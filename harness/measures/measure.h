/* A measurement runs in a fresh process and gives one figure for each of its metrics. */
#pragma once

#include "job/objects.h"
#include "kinds/kind.h"

struct measure {
    const char *name;
    /* The keys allowed under `with`; NULL-terminated. NULL for none. */
    const char *const *keys;
    const struct metric_info *metrics;
    /* Optional. Reads `with`, which may be NULL, into plan->data; may set its metrics and stages.
     */
    void (*read)(struct reader *reader, const struct node *with, struct case_plan *plan);
    void (*run)(struct job *job, const void *parameters);
};

/* Ends with NULL. */
extern const struct measure *const measures[];
