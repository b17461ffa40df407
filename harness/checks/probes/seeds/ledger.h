/* What a generated case must remember of its seeds. It goes through a new worker after each crash
 * and for each retry, so that is in files, in a folder of its own:
 *   CHECK.running                  the seed was begun and never came back: it crashed or hung
 *   fixed/CHECK, explored/CHECK    the shrunk case file; empty when shrinking came to nothing
 *   frontier                       the last seed explored, and when to stop */
#pragma once

#include "checks/job/job.h"

enum { SEED_MOST = 1000000000 };

struct seed_ledger {
    struct job *job;
    /* How many failures are shrunk, and the case's key that says so. */
    uint64_t quota;
    const char *quota_key;

    /* The rest is set by ledger_open. The first is shared by all of a device's cases. */
    const char *device_folder, *folder, *shrunk_folder;
    uint64_t last_explored;
    double deadline;
};

/* `recipe` tells the case's seeds from those of others. A failure is the job's error. */
bool ledger_open(struct seed_ledger *ledger, const char *recipe);
const char *seed_check_name(const struct job *job, uint64_t seed);

/* Around the work of the current check. True if an earlier worker was lost in it: there is then no
 * process left to shrink in afterwards, so this one should do it beforehand. */
bool ledger_begin_seed(const struct seed_ledger *ledger);
void ledger_end_seed(const struct seed_ledger *ledger);

struct seed_finding {
    /* The case file for the run folder, and a word on how far it was shrunk. */
    const char *file, *note;
    bool is_shrunk;
};

/* Gives a smaller case file, or NULL if the failure does not show by itself. */
typedef const char *seed_shrinker(const void *context);

/* Shrinks the current check once in a run, and only the first few that no baseline knows. */
struct seed_finding ledger_find(const struct seed_ledger *ledger, const char *whole,
                                seed_shrinker *shrink, const void *context);

/* Starts on the seeds of --explore, which have a quota of their own. False without that option. */
bool ledger_explore(struct seed_ledger *ledger);
/* Whether to go on with this seed. A later worker gets the same answers. */
bool ledger_admits(const struct seed_ledger *ledger, uint64_t seed);
