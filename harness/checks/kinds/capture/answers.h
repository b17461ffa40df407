/* Runs a capture as the reference, and writes it again with this driver's answers. */
#pragma once

#include "checks/job/job.h"
#include "checks/kinds/capture/plan.h"

/* To SCRATCH_REFERENCE, unless that is there already. */
void answers_take(struct job *job, const struct capture_plan *plan);
