/* Whether a result that fails on both sides fails worse on the new one. */
#pragma once

#include "model/run.h"

struct worsening {
    /* Each is NULL, or says how. `kind` is a way of failing that the old side never showed.
     * `degree` is more wrong values, a larger error or a higher rate. */
    const char *kind, *degree;
    /* It looks worse, but the tries so far do not prove it. */
    bool suspected;
};

struct worsening_inputs {
    const struct result *before, *now;
    /* Status, stage and rate are always compared. */
    bool compare_symptoms, compare_amounts;
};

struct worsening worsening_of(struct pool *pool, const struct worsening_inputs *inputs);
/* Whether all its failing tries were ended from outside, so that it shows no fault of a driver. */
bool failure_was_killed(const struct result *result);
/* Whether no try got past the build. */
bool failure_never_builds(const struct result *result);
