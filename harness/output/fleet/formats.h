/* The writers of a fleet's reports. output/report/report.c has the table of their files. */
#pragma once

#include "output/fleet/survey.h"

#include <stdio.h>

/* `pool` goes when the file is written. A failure leaves its cause in errno. */
typedef bool fleet_writer(FILE *out, struct pool *pool, const struct fleet_survey *survey);
fleet_writer fleet_junit, fleet_markdown, fleet_html, fleet_json;

void fleet_print(FILE *out, const struct fleet_survey *survey, bool color);
