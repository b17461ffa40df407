/* Results and a baseline in, verdicts out. No OpenCL and no I/O. docs/verdicts.md has the rules. */
#pragma once

#include "judge/finding.h"

struct judgement *judge_run(struct pool *pool, const struct run *run);

/* The names of the findings for a new driver that cannot build and run a kernel, and for a device
 * that is gone and has none of the run's cases to be missed by. */
#define FINDING_OF_PROOF "proof/build-and-run"
#define FINDING_OF_DEVICE "capability/device"
