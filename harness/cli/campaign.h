/* What `run` and `gate` have in hand once their input is known to be good. */
#pragma once

#include "cli/inputs_fleet.h"
#include "cli/progress.h"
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
    struct invocation *call;
    const char *machine;
    struct selection selection;
    /* Every case that was loaded, and those selected. */
    case_list suite, cases;
    string_list baseline_folders;
    const struct baselines *baselines;
    struct campaign_side sides[SIDE_COUNT];
    struct supervisor supervisor;
    struct progress progress;
    /* NULL unless the run takes turns with others on this host. */
    struct host_lock *lock;
};

/* Finds the devices, and journals the plan, both sides and the rules. When resuming, checks
 * instead that they are what the journal says. False on bad input. */
bool campaign_prepare(struct campaign *campaign, const char *id);
/* Journals the problems and notes of a side whose devices have been found. */
void campaign_add_side_problems(const struct campaign *campaign, enum side_id id);
/* Runs the cases on every device. */
void campaign_execute(struct campaign *campaign);
