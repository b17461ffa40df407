/* Takes timings. A sample is a fresh process, and nothing else of clgate's runs beside it. */
#pragma once

#include "supervise/target.h"

struct sampling_rules {
    size_t min_rounds, max_rounds;
    /* Seconds, for one device, after which no case goes past `min_rounds`. */
    double time_limit;
};

/* The defaults, for a gate's pairs or for a run alone. */
struct sampling_rules sampling_rules_for(bool paired, enum tier tier);

struct sampling {
    /* One target, or the old and the new, which are then run as pairs in random order. */
    struct target *targets[SIDE_COUNT];
    struct sampling_rules rules;
    /* Whether a case's verdict is still open, given each side's result so far (NULL for none). */
    bool (*is_open)(void *context, const char *device_key, const struct result *const *results);
    void *context;
};

/* Goes round the cases, so that each one's samples are spread over the whole time. */
void sample_cases(const struct sampling *sampling, const case_list *cases);
