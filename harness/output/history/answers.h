/* Answers, as the JSON that `--json` prints. docs/history.md lists the fields. */
#pragma once

#include "output/history/inquiry.h"
#include "output/history/series.h"

/* The context of each is the JSON array that gets the track's entries. */
track_visitor answer_runs, answer_case, answer_failures, answer_flaky;
track_visitor answer_metric, answer_changes;

/* Appends the changes of one series to `list`. */
void answer_series_changes(const struct inquiry *inquiry, struct series_set *set,
                           const struct series *series, json_t *list);

/* How far back `flaky` looks unless told, and how long a device may be silent and still count. */
enum { RECENT_NIGHTS = 30 };
