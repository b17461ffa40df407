/* The one result of a run that is to be reproduced, with its saved case. */
#pragma once

#include "engine/suite/suite.h"
#include "engine/supervise/find_drivers.h"
#include "judge/judge.h"

struct repro_subject {
    const char *folder;
    const struct run *run;
    const struct finding *finding;
    const struct result *result;
    const struct test_case *test;
    /* The check of `test` to run. NULL also where `test` is a smaller case made for the result. */
    const char *check;
    bool reduced;
    /* `result` is that of the smaller case too. */
    bool shrunk;
    /* Set for a timing: the metric, and the figure that parts right from wrong. */
    const struct metric_verdict *metric;
    double limit;
    const char *limit_reason;
    /* The other failing results that the name also stands for. */
    string_list others;
};

struct subject_params {
    const char *folder, *name, *metric;
    string_list devices;
    /* Also one that passed or has nothing to be held against, and a whole capture. */
    bool any_result;
};

/* NULL, with the reason in `diag`, when there is no such result or it was not saved. */
const struct repro_subject *subject_find(struct pool *pool, struct diag *diag,
                                         const struct subject_params *params);
/* The text under a key of the saved case, or NULL. */
const char *subject_text(const struct repro_subject *subject, const char *key);
/* What went wrong, in a line. */
const char *subject_symptom(struct pool *pool, const struct repro_subject *subject);
void subject_print_others(const struct repro_subject *subject);
/* The driver of one side of the run, with more variables. It has no `location` where the run names
 * none that may be loaded. */
struct driver_params subject_driver(struct pool *pool, const struct repro_subject *subject,
                                    enum side_id side, const string_list *environment);
