/* Decides whose bug a failure is. It says `driver` only once all that it knows of the other
 * possibilities is ruled out. */
#pragma once

#include "tools/why/latitude.h"
#include "tools/why/lineup.h"

/* The kernel stands for all that is the user's, the case's expectation too. */
enum party { PARTY_UNCLEAR, PARTY_KERNEL, PARTY_DRIVER };
extern const char *const party_names[];

struct blame {
    enum party party;
    /* A clause that says why. */
    const char *reason;
    /* False when there is no Oclgrind. */
    bool checked;
    clue_list evidence;
    /* How to see the failure again; its `failure` is NULL where that was not done. */
    struct latitude_trial trial;
};

/* `simulator` may be NULL. */
struct blame blame_find(struct pool *pool, const struct repro_subject *subject,
                        const struct simulator *simulator, const struct lineup_params *params);
/* For tools that would blame a vendor: NULL for a shipped case, which needs no check; and with no
 * Oclgrind, nothing is run. */
const struct blame *blame_before_vendor(struct pool *pool, const struct repro_subject *subject,
                                        const struct lineup_params *params);
/* Whose it is and why, in a line. */
const char *blame_in_words(struct pool *pool, const struct blame *blame);
