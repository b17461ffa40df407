/* A run in memory: what its journal says so far. */
#pragma once

#include "model/driver.h"
#include "model/policy.h"
#include "model/result.h"
#include "model/rules.h"
#include "model/selection.h"
#include "os/host.h"

enum side_id { SIDE_OLD, SIDE_NEW, SIDE_COUNT };
extern const char *const side_names[];

/* The old side is another run's new side, an accepted run, or a driver that runs alongside. */
enum run_mode { MODE_COMPARE, MODE_RUN, MODE_GATE };
extern const char *const run_mode_names[];

struct named_list {
    const char *name;
    string_list texts;
};

typedef LIST(struct named_list) list_table;

struct case_progress {
    /* Times that it was begun by a run that then died. */
    unsigned unfinished;
    bool done;
    /* It has been begun again, so its next result replaces all of these. */
    bool superseded;
    LIST(struct result *) results;
    /* Failures that were still to be tried again; a resumed run starts from them. */
    result_list attempts;
};

struct device {
    const char *key;
    struct device_info *info;
    struct device_rules rules;
    /* Results by name, and struct case_progress by case name. */
    struct map results, cases;
    string_list case_order;
    /* Why it could not build and run a kernel, with nothing wrong on the host; else NULL. */
    const char *proof_failure;
};

/* Any text may be NULL. */
struct side_info {
    /* `driver` and `environment` are as the user gave them; `run` is the id of a compared run. */
    const char *machine, *driver, *run;
    string_list environment, families;
    const struct host *host;
    /* By device, the labels of other machines that have an accepted run of it. */
    list_table accepted_under;
};

struct side {
    /* The journal has its `info`, which comes once its devices have been searched. */
    bool described;
    struct side_info info;
    LIST(struct device *) devices;
};

struct planned_case {
    const char *name, *hash, *origin, *description, *spec;
    enum tier tier;
    bool sized_by_tier;
    /* It is a timed case, of which this run takes only the correctness. */
    bool timings_left_out;
    budget_list budgets;
    string_list tags;
};

/* The cases that a shard was cut from, on which all shards must agree. */
struct whole_selection {
    const char *hash;
    size_t cases;
};

struct run_info {
    /* NULL until the journal has its first record. */
    const char *id;
    enum run_mode mode;
    /* Each may be NULL. `program` is clgate as the user typed it. */
    const char *started, *clgate_version, *program;
    struct selection selection;
    policy_rule_list policy;
    waiver_list waivers;
    /* The waivers and ticketed known failures that name cases which the selection leaves out, each
     * by the words of its scope. */
    string_list partly_run;
    /* How many metrics share the chance of a false alarm. */
    struct maybe_count gated_metrics;
    /* Of a shard, or NULL; and the ids of the shards that a merged run is made of. */
    const struct whole_selection *whole;
    string_list joined;
    /* The values of the options that a resumed run inherits. They stay out of reports. */
    list_table options;
};

extern const struct layout run_info_layout, side_info_layout, planned_case_layout, host_layout,
    list_table_layout;

struct run {
    struct pool *pool;
    struct run_info info;
    struct side sides[SIDE_COUNT];
    LIST(struct planned_case *) plan;
    /* The latter holds texts that recur on every side and device. */
    struct map planned, shared_texts;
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

struct device *side_device(const struct side *side, const char *key);
const struct case_progress *device_case(const struct device *device, const char *case_name);
/* Whether all of it ran: it has its results, and none is an error. Accepts NULL. */
bool case_is_whole(const struct case_progress *progress);
bool case_is_shipped(const char *origin);
/* Whether the old side has this device, with the same driver. */
bool run_driver_is_unchanged(const struct run *run, const struct device *device);
/* Empty when absent. */
string_list list_table_get(const list_table *table, const char *name);
