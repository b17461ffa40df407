/* The bytes of a piglit argument, and whether a kernel gave those of an arg_out. */
#pragma once

#include "checks/job/job.h"
#include "checks/kinds/piglit/test.h"

/* Fills `bytes` with an arg_in's values, or for an arg_out with what cannot pass for them. */
void piglit_fill(const struct piglit_argument *argument, uint64_t seed, void *bytes);
bool piglit_accepts(const struct piglit_argument *out, uint64_t expected, uint64_t actual);
/* Fails the current result if `actual` is wrong; with `expect_failure`, if it is right. */
void piglit_compare(struct job *job, const struct piglit_argument *out, void *actual,
                    bool expect_failure);
