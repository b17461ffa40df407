/* The fleet's reports. They have the names of a run's, so that pipelines treat both alike. */
#pragma once

#include "output/fleet/survey.h"

#include <stdio.h>

/* Into the survey's folder, where each machine's reports must be already. Says on stderr what could
 * not be written. */
bool survey_write_reports(const struct survey *survey);
void survey_print(FILE *out, const struct survey *survey, bool color);

/* One for each file. `pool` goes when the file is written. */
typedef bool survey_writer(FILE *out, struct pool *pool, const struct survey *survey);
survey_writer survey_write_junit, survey_write_markdown, survey_write_html, survey_write_json;
