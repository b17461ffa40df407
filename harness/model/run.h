/* A run in memory: what its journal says so far. docs/formats.md lists the records. */
#pragma once

#include "base/map.h"
#include "base/units.h"
#include "model/selection.h"
#include "model/signature.h"

enum side_id { SIDE_OLD, SIDE_NEW, SIDE_COUNT };
extern const char *const side_names[];

struct metric {
    const char *name;
    enum unit unit;
    bool higher_is_better, gated;
    /* In the order measured, at most one for each round of processes. */
    LIST(double) samples;
    /* The round of each sample; empty where no round lacks one. In a gate, a round is a pair. */
    LIST(size_t) rounds;
};

/* Lists among a result's conditions: the host's pace in each round; see engine/supervise/pace.h. */
#define CONDITION_LOOPS "loops_s"
#define CONDITION_HANDOFFS "handoffs_s"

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
    /* Any may be NULL. Facts are what the case measured, for comparing drivers. */
    json_t *evidence, *conditions, *facts;
    LIST(struct metric) metrics;
};

/* The check that a gate adds to a case whose outputs it compares between its sides. */
#define CHECK_OF_OUTPUTS "same-outputs"

struct case_progress {
    /* Times that it was begun by a run that then died. */
    unsigned unfinished;
    bool done;
    /* It has been begun again, so its next result replaces all of these. */
    bool superseded;
    LIST(struct result *) results;
    /* Failures that were still to be tried again; a resumed run starts from them. */
    LIST(struct result) attempts;
};

struct device {
    const char *key;
    /* The device record, and the baseline's rules for it or NULL. */
    json_t *info, *rules;
    /* Results by name, and struct case_progress by case name. */
    struct map results, cases;
    string_list case_order;
    /* Why it could not build and run a kernel, with nothing wrong on the host; else NULL. */
    const char *proof_failure;
};

struct side {
    /* The side record; NULL when the run has no such side. */
    json_t *info;
    LIST(struct device *) devices;
};

struct planned_case {
    const char *name, *hash, *origin, *description, *spec;
    enum tier tier;
    bool sized_by_tier;
    json_t *budgets;
    string_list tags;
};

struct run {
    struct pool *pool;
    /* The run record, and the options that a resumed run inherits; these stay out of reports. */
    json_t *info, *options;
    struct selection selection;
    struct side sides[SIDE_COUNT];
    LIST(struct planned_case *) plan;
    struct map planned, interned;
    /* A problem leaves the run with no verdict; a note is only shown. */
    string_list problems, notes;
    /* The problem that keeps it from being accepted: a replaced driver or a sick host. Or NULL. */
    const char *taint;
    /* The journal does not say which results the taint spoils, so resuming cannot mend it. */
    bool taint_lasts;
    /* Whether the journal has its closing record, and whether that says that all was run. */
    bool ended, finished;
    double duration;
};

struct run *run_new(struct pool *pool);
/* Returns NULL, or why the record makes no sense here. */
const char *run_apply(struct run *run, const json_t *record);

struct device *side_device(const struct side *side, const char *key);
const struct case_progress *device_case(const struct device *device, const char *case_name);
/* Whether all of it ran: it has its results, and none is an error. Accepts NULL. */
bool case_is_whole(const struct case_progress *progress);
bool case_is_shipped(const char *origin);
/* Whether the old side has this device, with the same identity. */
bool run_driver_is_unchanged(const struct run *run, const struct device *device);
const struct metric *result_metric(const struct result *result, const char *name);
size_t metric_round(const struct metric *metric, size_t sample);
/* NaN where it has no sample of that round. */
double metric_in_round(const struct metric *metric, size_t round);
/* NaN for NULL, or for no samples. */
double metric_median(const struct metric *metric);
bool run_mode_is(const struct run *run, const char *mode);

/* A new record of a type that belongs to one device of one side. */
json_t *record_new(const char *type, enum side_id side, const char *device_key);
json_t *record_from_result(enum side_id side, const char *device_key, const struct result *result);
json_t *record_of_proof_failure(enum side_id side, const char *device_key, const char *failure);
json_t *metric_to_json(const struct metric *metric);
