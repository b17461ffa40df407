/* Compares the conditions that timings were taken in. Each function returns NULL, or the cause
 * and its remedy.  */
#pragma once

#include "judge/slowdown.h"
#include "model/result.h"

#define DISTURBANCE_OF_STATE                                                                       \
    "the host's calibration loop passes work between cores at another speed than on the old "      \
    "side; run again later, or gate the two drivers side by side"

/* A setting changed while the samples were taken. */
const char *disturbance_of_settings(struct pool *pool, const struct conditions *conditions);
/* The host's speed or its load changed while the samples were taken. */
const char *disturbance_of_speed(struct pool *pool, const struct conditions *conditions);
/* Other programs kept the machine busy. */
const char *disturbance_of_load(struct pool *pool, const struct conditions *conditions);
/* The two runs did not have the same machine to work with. */
const char *disturbance_between(struct pool *pool, const struct conditions *before,
                                const struct conditions *now);
/* The host is a little slower than it was: no matter by itself, but it may explain a slowdown. */
const char *disturbance_of_spell(struct pool *pool, const struct conditions *before,
                                 const struct conditions *now);
/* The old side met a slow spell, without which this metric might have been found slower. */
const char *disturbance_of_old_spell(struct pool *pool, const struct conditions *before,
                                     const struct conditions *now, const struct slowdown *slowdown);
