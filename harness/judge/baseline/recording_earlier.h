/* The recordings of drivers that were accepted before the present one:
 * FOLDER/VENDOR/earlier/MACHINE/DEVICE/VERSION-IDENTITY.yaml. `path` is the present recording's. */
#pragma once

#include "judge/baseline/recording.h"

/* Where the recording of `driver` is kept once another has taken its place. */
const char *recording_earlier_path(struct pool *pool, const char *path,
                                   const struct device_info *driver);
bool recording_has_earlier(const char *path);
/* The one of that driver, or NULL. */
const char *recording_find_earlier(struct pool *pool, const char *path,
                                   const struct device_info *driver);
/* Of all machines. */
string_list recordings_find_all_earlier(struct pool *pool, const string_list *folders);
