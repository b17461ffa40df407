/* Times a capture, with no snapshots. */
#pragma once

#include "checks/job/job.h"
#include "checks/kinds/capture/plan.h"

const struct metric_info *capture_metrics(struct pool *pool, const struct capture_plan *plan);
void capture_time(struct job *job, const struct capture_plan *plan);
