#pragma once

#include "checks/math/survey.h"

/* Gives the job its verdict, message, facts and evidence. */
void survey_report(struct job *job, const struct math_survey *survey,
                   const struct math_findings *findings);
