/* Outputs whose right values nobody has stated, held against those of another driver. */
#pragma once

#include "checks/kinds/kernel/prepared.h"

/* The share of a value by which fair rounding may move it; 0 for integers. */
double outputs_share(const struct scalar_type *type);
/* The median magnitude of a sample of the `values` that the launch changed, zeros aside; or 0. */
double outputs_typical_value(struct pool *pool, const struct binding *binding, const void *values);

/* After a launch, does what job->outputs asks with the files in the job's scratch folder. Saving
 * writes one for each output, confirming removes those that the output no longer matches, and
 * checking fails on those. With no file left, the job is skipped. */
void outputs_take_step(const struct prepared *run);
