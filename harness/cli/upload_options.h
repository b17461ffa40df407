/* The options of uploads. */
#pragma once

#include "base/pool.h"
#include "output/upload/access.h"

struct upload_options {
    string_list urls, alert_on;
    const char *spool, *s3_endpoint, *s3_region;
    /* 0 for the default. */
    size_t spool_limit;
    double deadline;
    /* Set by a command for the runs that it makes on the way to its own. */
    bool withheld;
};

struct options;
struct upload_access upload_access_from(const struct options *options);
