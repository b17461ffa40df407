/* The driver that failed, and the other drivers at hand. */
#pragma once

#include "engine/supervise/discover.h"
#include "tools/repro/subject.h"

struct lineup_params {
    /* Besides the system's drivers, and those of the run. */
    string_list drivers;
    string_list environment;
    /* May be NULL. */
    const char *cache;
    double timeout;
};

struct lineup {
    /* NULL when that version of it is not at hand. */
    const struct found_device *suspect;
    /* One device for each other driver, without Oclgrind. */
    LIST(const struct found_device *) others;
};

struct lineup lineup_find(struct pool *pool, const struct repro_subject *subject,
                          const struct lineup_params *params);
/* As "pocl 7.1". */
const char *lineup_name(struct pool *pool, const struct device_info *device);
