/* What the old side's device offered and the new side's does not. */
#pragma once

#include "model/run.h"

enum loss_sort { LOSS_EXTENSION, LOSS_FEATURE, LOSS_ABILITY, LOSS_IMAGE_FORMAT, LOSS_LIMIT };
extern const char *const loss_sort_names[];

/* The name of the finding for a device that is gone, and has none of the run's cases to be missed
 * by. */
#define FINDING_OF_DEVICE "capability/device"

struct loss {
    /* Such as "capability/extension/cl_khr_fp64" or "capability/limit/local_mem_size". */
    const char *name, *message;
    enum loss_sort sort;
    const char *entry;
};

typedef LIST(struct loss) loss_list;

/*  Only what both have a field for is compared. `side_by_side` is for a
 * gate, whose sides had the same host to draw on. */
loss_list capability_losses(struct pool *pool, const struct device_info *old,
                            const struct device_info *now, bool side_by_side);
/* What it offers, by the names that their losses would have. Formats and limits can be lost in
 * part, and are among them only `by_degree`. */
string_list capability_names(struct pool *pool, const struct device_info *info, bool by_degree);
/* Gives `now` back what it lost. */
void capability_restore(struct pool *pool, struct device_info *now, const struct device_info *old,
                        const struct loss *loss);
