/* The report files of a run's folder, and of a fleet's. Both have the same names, so that pipelines
 * treat them alike. */
#pragma once

#include "output/fleet/formats.h"
#include "output/report/formats.h"

struct report_format {
    const char *file, *media_type;
    report_writer *write;
    /* NULL where a fleet has no such file. */
    fleet_writer *write_fleet;
    /* Only for a run that weighs one driver against another. */
    bool needs_two_sides;
};

/* In the order of writing and uploading; results.json is last, and so marks a whole set.
 * Ends with {0}. */
extern const struct report_format report_formats[];

/* Both say on stderr what could not be written. A fleet's machines must have their reports. */
bool reports_write(const char *folder, const struct judgement *judgement);
bool reports_write_fleet(const struct fleet_survey *survey);
bool reports_exist(const char *folder, const struct run *run);
