/* The report files of a run folder. Each format is a file that fills a report_format. */
#pragma once

#include "judge/judge.h"

#include <stdio.h>

struct report_format {
    const char *file, *media_type;
    bool (*write)(FILE *out, const struct judgement *judgement);
};

/* In the order of writing and uploading; results.json is last, and so marks a whole set.
 * Ends with NULL. */
extern const struct report_format *const report_formats[];

/* Says on stderr what could not be written. */
bool reports_write(const char *folder, const struct judgement *judgement);
bool reports_exist(const char *folder, const struct run *run);

/* results.json, in pieces. */
typedef int report_sink(const char *bytes, size_t size, void *context);
void report_results_json(const struct judgement *judgement, report_sink *sink, void *context);

/* Text for an HTML element. */
void report_write_html_text(FILE *out, const char *text);

/* The verdict for a terminal, with what changed first. */
void report_terminal(FILE *out, const struct judgement *judgement, bool color);
