/* The writers of a run's reports. report.c has the table of their files. */
#pragma once

#include "output/report/results.h"

/* `pool` goes when the file is written. A failure leaves its cause in errno. */
typedef bool report_writer(FILE *out, struct pool *pool, const struct judgement *judgement);
report_writer report_junit, report_markdown, report_html, report_decision, report_json;

/* The content of results.json, which report.html holds too. */
void report_results(struct results_writer *writer, const struct judgement *judgement);
struct results_waiver report_waiver(struct pool *pool, const struct waiver_use *use,
                                    const struct standing *standing);
/* The verdict for a terminal, with what changed first. */
void report_terminal(FILE *out, const struct judgement *judgement, bool color);
