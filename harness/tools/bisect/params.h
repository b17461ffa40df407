/* What the user says about a bisection. */
#pragma once

#include "engine/plan.h"

struct bisect_params {
    /* The oldest first. */
    string_list drivers;
    /* What each run starts from. Its filters are the results to follow, its `repeat` the passes
     * that make a driver good, and its folder the parent of the runs' folders. */
    struct run_plan plan;
    /* Judge only the last driver, for `git bisect run`, after the command that builds it. */
    bool git;
    string_list build;
    /* Run every driver. */
    bool all;
    bool quiet, json;
};
