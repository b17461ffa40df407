/* What the dashboard shows, gathered one device at a time. reports/dashboard/data.js reads it. */
#pragma once

#include "output/history/inquiry.h"

struct dashboard_data {
    /* Where index.html goes, and the data files. */
    const char *folder, *data_folder;
    const char *run_url;
    /* What the first page needs. It goes into index.html. */
    json_t *overview;
    /* The first errno of a data file. */
    int error;
};

void dashboard_data_gather(struct pool *pool, const struct inquiry *inquiry,
                           struct dashboard_data *data);
