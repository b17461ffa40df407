/* Results and a baseline in, verdicts out. No OpenCL and no I/O. docs/verdicts.md has the rules. */
#pragma once

#include "judge/finding.h"

struct judgement *judge_run(struct pool *pool, const struct run *run);

/* The name of the finding for a new driver that cannot build and run a kernel. */
#define FINDING_OF_PROOF "proof/build-and-run"
