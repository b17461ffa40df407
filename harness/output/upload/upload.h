/* Sends a run to a destination, after whatever waits in the spool for it. */
#pragma once

#include "output/upload/target.h"

struct parcel {
    /* `folder` is where the files are sent from: the run's `home`, or a redacted copy. */
    const char *id, *folder, *home;
    /* Paths within the folder, in the order to send them: results.json last. */
    string_list names;
};

struct upload_rules {
    /* The folder that keeps what could not be sent; NULL when there is none. */
    const char *spool;
    /* The bytes that it may hold, and the seconds that one destination may take. */
    size_t spool_limit;
    double deadline;
    /* The user lets kernels leave. */
    bool sends_all;
    /* The verdicts that alerts announce. */
    string_list alert_on;
    /* The store that messages link to, or NULL. */
    const struct destination *store;
};

struct delivery {
    /* NULL when the destination has what it should. */
    const char *fault;
    /* Why nothing needed sending, or NULL. */
    const char *skipped;
    /* Why a run that was not delivered does not wait in the spool, or NULL. */
    const char *unspooled;
    /* Earlier runs that went now, and why each of the others still waits. */
    string_list caught_up, still_waiting;
    /* What the spool gave up on, for any destination, and why. */
    string_list dropped;
};

/* Of the run's `extra` files, which may be none, and then of the reports that it has. */
struct parcel parcel_of(struct pool *pool, const char *id, const char *folder, string_list extra);

struct delivery upload_deliver(struct destination *destination, const struct parcel *parcel,
                               const struct upload_rules *rules);
/* A line for each thing that upload_deliver would send. */
string_list upload_preview(struct destination *destination, const struct parcel *parcel,
                           const struct upload_rules *rules);
