/* Takes timings. A sample is a fresh process, and nothing else of clgate's runs beside it. */
#pragma once

#include "engine/supervise/target.h"
#include "judge/need.h"

struct sampling_rules {
    size_t min_rounds, assured_rounds, max_rounds;
    /* Seconds, for one device, after which no case goes past `assured_rounds`. */
    double time_limit;
};

/* The defaults, for a gate's pairs or for a run alone. */
struct sampling_rules sampling_rules_for(bool paired, enum tier tier);
/* Seconds that a suspect waits between stretches, for a slow spell of the host to pass. */
double sampling_pause(const struct sampling_rules *rules);

struct sampling {
    /* One target, or the old and the new, which are then run as pairs in random order. */
    struct target *targets[SIDE_COUNT];
    struct sampling_rules rules;
    /* Given each side's result so far; the old one may be NULL. */
    enum need (*need)(void *context, const char *device_key, const struct result *const *results,
                      size_t rounds);
    void *context;
};

/* Goes round the cases, so that each one's samples are spread over the whole time. */
void sample_cases(const struct sampling *sampling, const case_list *cases);
