/* A question to a history, and the devices and names that it selects. */
#pragma once

#include "output/history/track.h"

struct question {
    /* Globs for results or metrics, globs for machines, and device selectors; none means all. */
    string_list patterns, machines, devices;
    /* The first night that counts, or else how many up to the latest; 0 for no limit. */
    int64_t since, nights;
    /* Also failures that were always there, and metrics that are not gated. */
    bool all;
    /* The smallest change of a metric worth telling, such as 0.03. */
    double least;
};

struct inquiry {
    struct history *history;
    struct question question;
    int64_t latest_night;
    /* What the patterns match, by id, and how many. */
    bool *names, *metrics;
    size_t name_count, metric_count;
    device_list devices;
    /* Whether any run is marked as simulated. */
    bool simulated;
};

/* Needs a transaction, which must last as long as the inquiry is used. */
struct inquiry *inquiry_new(struct pool *pool, struct history *history, struct question question);

typedef void track_visitor(const struct inquiry *inquiry, struct track *track, void *context);
/* One track is in memory at a time. It is a fault if the question selects none. */
void inquiry_visit(const struct inquiry *inquiry, track_visitor *visit, void *context);
/* The place of the first report on or after a night. */
size_t inquiry_first_report(const struct track *track, int64_t night);
