/* Sends the reports in a run's or a fleet's folder to every destination, and says how that went. */
#pragma once

#include "base/diag.h"
#include "output/upload/access.h"

/* Zero is a default, but for `access`. */
struct upload_plan {
    string_list urls;
    /* The verdicts that alerts announce. */
    string_list alert_on;
    const char *spool;
    size_t spool_limit;
    double deadline;
    /* Kernels may leave too; nothing is sent, only listed. */
    bool sends_all, dry_run;
    struct upload_access access;
    /* clgate as the user typed it. */
    const char *program;
};

/* Reports what is wrong with the plan, before anything runs. */
void send_check_plan(struct pool *pool, struct diag *diag, const struct upload_plan *plan);
/* Returns whether all got them. */
bool send_reports(struct pool *pool, struct diag *diag, const struct upload_plan *plan,
                  const char *id, const char *folder);
