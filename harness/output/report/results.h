/* results.json, of a run or a fleet, for its writers and all its readers.
 * reports/results.schema.json says what each field means. In what was read, any text may be NULL.
 */
#pragma once

#include "judge/group.h"
#include "output/report/tickets.h"

#include <stdio.h>
#include <time.h>

#define RESULTS_FILE "results.json"
#define RESULTS_MODE_OF_FLEET "merge"
enum { RESULTS_SCHEMA = 1 };

struct results_metric {
    const char *name, *unit, *budget;
    number_list samples, old_samples;
    count_list rounds, old_rounds;
    size_t processes;
    bool higher_is_better, gated, over_budget;
    enum speed speed;
    struct maybe_number median, old_median, level, old_level;
    struct maybe_number ratio, ratio_low, ratio_high, block_ratio, pass_ratio;
    struct maybe_count decided_after;
};

struct results_entry {
    const char *name, *case_name, *machine, *device, *message, *hash;
    MAYBE(enum status) status, old_status;
    MAYBE(enum change) change;
    bool blocks, known, unreviewed, suite_changed;
    double duration_s;
    const char *reason, *exempt, *description, *spec, *rerun, *drift, *not_compared;
    size_t wrong;
    text_table evidence;
    struct maybe_count inputs_checked;
    count_list widths;
    const struct facts *facts, *old_facts;
    LIST(struct results_metric) metrics;
    const struct conditions *conditions;
    /* Only the page reads these. */
    json_t *signature, *old_signature, *charts;
};

struct results_run {
    const char *id, *mode, *started, *clgate_version, *machine, *old_run;
    /* The rest of what a run says of itself. A fleet writes none. */
    const struct run_info *info;
    struct maybe_number duration_s;
    const struct host *host;
    bool simulated;
};

struct results_device {
    struct device_info info;
    const char *baseline;
    string_list changes;
};

struct results_waiver {
    struct waiver waiver;
    bool expired;
    size_t results;
    const char *summary;
    /* A stored report may lack it. */
    const struct standing *standing;
};

struct results_cause {
    enum finding_group group;
    const char *title;
    size_t count;
    count_list results;
};

struct results_machine {
    const char *name, *summary, *run, *folder;
    MAYBE(enum verdict) verdict;
    bool reported;
    string_list devices, problems;
};

struct results_matrix_row {
    const char *case_name;
    text_table by_machine;
};

typedef LIST(struct results_device) results_device_list;
typedef LIST(struct results_waiver) results_waiver_list;
typedef LIST(struct results_cause) results_cause_list;

struct results {
    size_t schema;
    MAYBE(enum verdict) verdict;
    const char *summary;
    struct results_run run;
    string_list problems, notes;
    results_waiver_list waivers;
    ticket_list tickets;

    /* Only of a run. */
    string_list not_judged;
    results_cause_list causes;
    count_table statuses, changes;
    results_device_list devices, old_devices;

    /* Only of a fleet. */
    LIST(struct results_machine) machines;
    LIST(struct results_matrix_row) matrix;

    /* Only in what was read; a writer gets them one by one. */
    LIST(struct results_entry) entries;
};

extern const struct layout results_waiver_layout;

/* It borrows from `json`. */
struct results *results_decode(struct pool *pool, const json_t *json);
/* NULL unless the file holds JSON; `error` may be NULL, and then says why. */
struct results *results_load(struct pool *pool, const char *path, json_error_t *error);

/* A fleet's report only sums up the runs below it. */
bool results_are_of_fleet(const struct results *results);
/* In seconds since 1970; false, and 0, unless it has a valid time. */
bool results_started(const struct results *results, time_t *started);
/* Its tier and shard: "nightly", "nightly-2-of-4"; or "fleet". */
const char *results_part(struct pool *pool, const struct results *results);
/* Each is "" when there is none. */
const char *results_verdict_name(const struct results *results);
const char *results_status_name(const struct results_entry *entry);

/* Writes one entry at a time, so that memory does not grow with their number. */
struct results_writer {
    FILE *out;
    /* fputs, or what takes its place. */
    int (*put)(const char *json, FILE *out);
    size_t entries;
};

void results_begin(struct results_writer *writer, const struct results *header);
void results_add(struct results_writer *writer, const struct results_entry *entry);
/* The entries of another results.json, as they are. False when it cannot be read. */
bool results_add_all_of(struct results_writer *writer, const char *path);
void results_end(struct results_writer *writer);
