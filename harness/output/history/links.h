/* Where a dashboard links to for a run. */
#pragma once

#include "output/history/track.h"

/* From `pattern` if there is one; else the run's URL, or the way from `folder` to its file. */
const char *link_to_run(const struct track *track, const struct track_report *report,
                        const char *pattern, const char *folder);
