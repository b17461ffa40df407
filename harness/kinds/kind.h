/* Kinds of case. The supervisor reads a case to validate it; the worker reads it again to run it.
 */
#pragma once

#include "job/job.h"
#include "yaml/read.h"

/* One step of a timed sample. Each runs in a process of its own. */
struct stage {
    /* Start with the driver's compile cache empty; later stages see what this one leaves. */
    bool cold_cache;
    /* Too dear to repeat: only the first sample runs it, and later ones use the files it left. */
    bool once;
    /* No part of a sample: a gate runs it once, on the new driver, with the old one's files. */
    bool handover;
};

struct case_plan {
    /* The kind's own description of the case, in the reader's pool. */
    const void *data;
    /* Set for a timed case. */
    const struct metric_info *metrics;
    /* Optional; without them a sample is one process with a warm cache. */
    const struct stage *stages;
    size_t stage_count;
};

struct case_kind {
    /* The key that marks a case as this kind; NULL for the default kind. */
    const char *key;
    /* The keys that it adds to those of every case; NULL-terminated. */
    const char *const *keys;
    /* Reports errors through the reader. Makes no OpenCL call. */
    struct case_plan (*read)(struct reader *reader, const struct node *body);
    void (*run)(struct job *job, const void *data);
};

const struct case_kind *kind_of(const struct node *body);
