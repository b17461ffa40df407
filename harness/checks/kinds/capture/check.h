/* Holds each launch against its answer, and then puts the answer in its place, so that every launch
 * starts from the reference's inputs. */
#pragma once

#include "checks/job/job.h"
#include "checks/kinds/capture/plan.h"

/* In a gate the answers are the old driver's, and otherwise the capture's. With OUTPUTS_CONFIRM it
 * repeats the kernels that are not settled, and notes what varies. */
void answers_check(struct job *job, const struct capture_plan *plan);
