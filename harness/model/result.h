/* The result of one case, or of one of its checks, on one device. */
#pragma once

#include "base/units.h"
#include "model/evidence.h"
#include "model/facts.h"
#include "model/signature.h"

struct metric {
    const char *name;
    enum unit unit;
    bool higher_is_better, gated;
    /* In the order measured, at most one for each round of processes. */
    number_list samples;
    /* The round of each sample; empty where no round lacks one. In a gate, a round is a pair. */
    count_list rounds;
};

/* The state of the host while timings were taken. */
struct conditions {
    /* Each one's value, or its values joined by " -> " where it changed. */
    text_table settings;
    /* The share of all CPUs that other programs used; and that of the busiest third of the run
     * less that of the quietest. */
    struct maybe_number load, load_drift;
    /* The host loop's median time; and its slowest third of the run over its fastest. */
    struct maybe_number calibration_s, calibration_drift;
    /* The host's pace in each round; see os/pace.h. Format 1 may lack both. */
    number_list loops_s, handoffs_s;
};

extern const struct layout conditions_layout;

struct result {
    /* `check` is NULL for the result of the case as a whole. */
    const char *name, *case_name, *check;
    const char *hash, *origin, *message;
    /* Only in results that come from a baseline: why a failure was accepted, and the last day of
     * the waiver that let it through. */
    const char *reason, *waived_until;
    /* Only in a recording, of a case that each tier sizes: the tier of the run. May be NULL. */
    const char *sized_for;
    enum tier tier;
    enum status status;
    double duration;
    /* Wrong elements, where every try had the same number; else 0. */
    size_t wrong;
    struct signature signature;
    text_table evidence;
    /* Either may be NULL. */
    const struct facts *facts;
    const struct conditions *conditions;
    LIST(struct metric) metrics;
};

typedef LIST(struct result) result_list;

/* The check that a gate adds to a case whose outputs it compares between its sides. */
#define CHECK_OF_OUTPUTS "same-outputs"

/* Empty ones where it has none. */
const struct facts *result_facts(const struct result *result);
const struct conditions *result_conditions(const struct result *result);

const struct metric *result_metric(const struct result *result, const char *name);
size_t metric_round(const struct metric *metric, size_t sample);
/* Its `rounds`, or none where no round lacks a sample. */
count_list metric_stored_rounds(const struct metric *metric);
/* NaN where it has no sample of that round. */
double metric_in_round(const struct metric *metric, size_t round);
/* NaN for NULL, or for no samples. */
double metric_median(const struct metric *metric);

/* A new object. */
json_t *result_to_json(const struct result *result);
/* False when it has no valid status. */
bool result_from_json(struct decoder decoder, const json_t *json, struct result *result);
/* With all that it points to. */
struct result result_copy(struct pool *pool, const struct result *result);
