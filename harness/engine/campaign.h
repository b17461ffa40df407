/* What `run` and `gate` have in hand once their input is known to be good. */
#pragma once

#include "engine/host_lock.h"
#include "engine/inputs.h"
#include "engine/supervise/target.h"

struct campaign_side {
    /* The old side is live only in a gate. */
    bool live;
    struct driver_params params;
    driver_list drivers;
    struct discovery discovery;
    LIST(struct target) targets;
};

struct campaign {
    struct pool *pool;
    struct diag *diag;
    /* With its machine named, and what the fleet declares of it taken in. */
    struct run_plan plan;
    struct selection selection;
    /* Every case that was loaded, and those selected. */
    case_list suite, cases;
    string_list baseline_folders;
    const struct baselines *baselines;
    struct campaign_side sides[SIDE_COUNT];
    struct supervisor supervisor;

    /* NULL unless the run takes turns with others on this host. */
    struct host_lock *lock;
};

/* Runs the cases on every device. */
void campaign_execute(struct campaign *campaign);
