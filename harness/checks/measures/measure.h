/* A measurement runs in a fresh process and gives one figure for each of its metrics. A timing
 * counts only when what was timed gave the right output, so each also checks that. */
#pragma once

#include "base/yaml/read.h"
#include "checks/job/objects.h"
#include "model/case_plan.h"

struct measure {
    const char *name;
    /* The keys allowed under `with`; NULL-terminated. NULL for none. */
    const char *const *keys;
    const struct metric_info *metrics;
    /* It times the case's own `source` or `file`. */
    bool needs_source;
    /* Optional. Reads `with` into plan->data; may set its metrics and stages. */
    void (*read)(struct reader *reader, const struct node *with, struct case_plan *plan);
    void (*run)(struct job *job, const void *parameters);
};

/* Ends with NULL. */
extern const struct measure *const measures[];

/* For a measurement whose metrics depend on its parameters. The list stays terminated. */
typedef LIST(struct metric_info) metric_info_list;
void measure_declare(struct pool *pool, metric_info_list *metrics, struct metric_info metric);
