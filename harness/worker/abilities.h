/* What an open device offers, besides its extensions and OpenCL C features. */
#pragma once

#include "checks/job/job.h"

/* In the job's pool. */
struct answer abilities_describe(struct job *job);
