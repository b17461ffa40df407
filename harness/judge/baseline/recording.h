/* The results that `accept` recorded for one device of one machine:
 * FOLDER/VENDOR/recorded/MACHINE/DEVICE.yaml. Only clgate writes these files. */
#pragma once

#include "base/diag.h"
#include "model/run.h"

const char *recording_path(struct pool *pool, const char *folder, const char *machine,
                           const struct device_info *device);
/* The file that holds the device's recording, or is free to. It keeps its name when a key changes.
 */
const char *recording_path_to_write(struct pool *pool, const char *folder, const char *machine,
                                    const struct device_info *device);
/* The recordings of a machine, or of all when it is NULL. For each device the last folder wins. */
string_list recordings_find(struct pool *pool, const string_list *folders, const char *machine);

/* The labels of the other machines on which the user has accepted this device, unless it has a
 * recording on this one. The shipped recordings are not the user's. */
string_list recordings_other_labels(struct pool *pool, const string_list *folders,
                                    const char *machine, const struct device_info *device);
bool recording_label_is_shipped(const char *machine);

struct recording_visitor {
    /* First the device record, then each result. Either may be NULL. Nothing outlives the call. */
    void (*device)(void *context, struct device_info *info);
    void (*result)(void *context, const struct result *result);
    void *context;
    /* Where a case was accepted at several sizes, only the one that fits this run's plan is
     * visited; with NULL, all are. */
    const struct run *run;
};

bool recording_read(struct diag *diag, const char *path, const struct recording_visitor *visitor);

typedef LIST(const struct result *) recorded_results;

/* Sorted, and without whatever differs from run to run, so that diffs are small. */
const char *recording_text(struct pool *pool, const char *machine, const struct device_info *device,
                           recorded_results results);
