#pragma once

#include "checks/math/survey.h"

/* False when the job has failed on the way. */
bool survey_run(struct job *job, const struct math_survey *survey, struct math_findings *findings);
