/* The one rule of a verdict: what blocks fails, and what is in doubt never passes. */
#pragma once

#include "judge/finding.h"

/* `problems` counts the reasons to doubt that all was seen. */
enum verdict verdict_of(size_t blocking, size_t problems);

/* Of a part of a run, such as one device, that has `own` of the run's `blocking` results. What
 * blocks elsewhere does not fail it, but the run's problems are its problems too. */
enum verdict verdict_of_part(enum verdict whole, size_t own, size_t blocking, size_t problems);

/* Runs that are judged together, such as a fleet's: how many had each verdict. */
struct verdict_tally {
    size_t runs[VERDICT_INCONCLUSIVE + 1];
};

/* `problems` are those that belong to no one run. No run at all is no evidence. */
enum verdict verdict_of_several(const struct verdict_tally *tally, size_t problems);
