/* What the old side's device offered and the new side's does not. */
#pragma once

#include "model/run.h"

enum loss_sort { LOSS_EXTENSION, LOSS_FEATURE, LOSS_ABILITY, LOSS_IMAGE_FORMAT, LOSS_LIMIT };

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
/* Gives `now` back what it lost. */
void capability_restore(struct pool *pool, struct device_info *now, const struct device_info *old,
                        const struct loss *loss);
