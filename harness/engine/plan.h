/* All that a caller says about a run. Zero is a default, unless RUN_PLAN_DEFAULTS has another. */
#pragma once

#include "engine/observer.h"
#include "model/machine.h"
#include "model/run.h"

/* Where a run is kept. */
struct folder_plan {
    /* NULL for a new folder under reports/runs. */
    const char *out;
    /* Finish the run that is in `out`, or without that the latest, unless it has finished. */
    bool resume;
    /* clgate as the user typed it, for the commands that reports suggest. */
    const char *program;
};

/* What a run is judged by. */
struct judging_plan {
    /* NULL for the shipped baselines and ./baselines; "" for none. */
    const char *baselines;
    struct limit_settings limits;
    bool bit_exact;
    policy_rule_list policy;
    waiver_list waivers;
};

struct run_plan {
    /* MODE_RUN or MODE_GATE. */
    enum run_mode mode;
    /* Files, folders or "@suite"; none for the shipped suite. */
    string_list cases;
    /* What it needs of other files is found from `cases`, `durations` and `failed_in`, which is a
     * run's folder. */
    struct selection selection;
    const char *durations, *failed_in;

    /* As in struct driver_params. Only a gate has an old one. */
    const char *drivers[SIDE_COUNT], *cache;
    string_list environment, side_environments[SIDE_COUNT];
    required_devices required;

    /* Its label; NULL for the host's name. If `fleet` declares it, its driver, variables and
     * devices are taken from there, but for those that were chosen for this very run. */
    const char *machine;
    machine_list fleet;
    bool driver_is_chosen, environment_is_chosen;
    /* The file by which runs take turns with their timings. A shard has one anyway. */
    const char *lock;

    size_t jobs, repeat, retries, samples;
    /* In seconds: without progress in a case, and for deciding a device's timings. */
    double timeout, time_limit;
    /* A command that may bring a wedged device back. */
    string_list recovery;

    struct judging_plan judging;
    struct folder_plan folder;
    /* Kept in the journal, for whoever resumes the run. */
    list_table options;
    /* May be NULL. */
    const struct run_observer *observer;
};

#define RUN_PLAN_DEFAULTS                                                                          \
    { .mode = MODE_RUN, .repeat = 1, .retries = 2, .timeout = 30 }
