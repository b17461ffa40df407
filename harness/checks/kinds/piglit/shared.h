/* The program that a piglit case has in common with others, which a worker keeps between cases. */
#pragma once

#include "checks/job/job.h"
#include "checks/kinds/piglit/test.h"

/* NULL, with nothing reported, when the case is to build its own. It stays the worker's. */
cl_program piglit_shared_program(struct job *job, const struct piglit_config *config,
                                 const char *options);
