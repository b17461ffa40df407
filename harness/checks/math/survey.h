/* One function of one type, at several widths, over a table of inputs. */
#pragma once

#include "checks/job/job.h"
#include "checks/math/checker.h"

struct survey {
    struct rule rule;
    struct inputs inputs;
    struct widths widths;
    const char *options;
    /* The device compares the widths, and only what differs from the first is fetched. Otherwise
     * the host maps them all, which costs nothing where it shares the device's memory. */
    bool compare_on_device;
};

/* False when the job has failed on the way. */
bool survey_run(struct job *job, const struct survey *survey, struct findings *findings);
/* Gives the job its verdict, message, facts and evidence. */
void survey_report(struct job *job, const struct survey *survey, const struct findings *findings);
