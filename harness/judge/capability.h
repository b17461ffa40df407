/* What the old side's device offered and the new side's does not. */
#pragma once

#include "model/run.h"

struct loss {
    /* Such as "capability/extension/cl_khr_fp64" or "capability/limit/local_mem_size". */
    const char *name, *message;
    /* Where the device record keeps it: a key, and below that an entry, or NULL for all of it. */
    const char *field, *entry;
};

typedef LIST(struct loss) loss_list;

/* Takes two device records. Only what both have a field for is compared. `side_by_side` is for a
 * gate, whose sides had the same host to draw on. */
loss_list capability_losses(struct pool *pool, const json_t *old, const json_t *now,
                            bool side_by_side);
