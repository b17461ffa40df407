#pragma once

#include "checks/job/job.h"
#include "checks/kinds/piglit/test.h"

/* Runs one [test] section as the job's current result. `prefix` is that of its kernel's name. */
void piglit_launch(struct job *job, cl_program program, const char *prefix,
                   const struct piglit_test *test);
