/* What reading a case gives. */
#pragma once

#include "model/metric_info.h"

/* One step of a timed sample. Each runs in a process of its own. */
struct stage {
    /* Start with the driver's compile cache empty; later stages see what this one leaves. */
    bool cold_cache;
    /* Too dear to repeat: only the first sample runs it, and later ones use the files it left. */
    bool once;
    /* No part of a sample: a gate runs it once, on the new driver, with the old one's files. */
    bool handover;
};

/* When a gate holds the new side's outputs against the old side's. */
enum outputs_use { OUTPUTS_UNUSED, OUTPUTS_ALWAYS, OUTPUTS_WHERE_BOTH_FAIL };

struct case_plan {
    /* The kind's own description of the case, in the reader's pool. */
    const void *data;
    /* Set for a timed case. */
    const struct metric_info *metrics;
    /* Optional; without them a sample is one process with a warm cache. */
    const struct stage *stages;
    size_t stage_count;
    enum outputs_use outputs;
    /* Optional: what every run of it is to tell the user. */
    const char *notice;
};
