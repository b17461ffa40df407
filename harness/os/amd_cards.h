/* Which card each of ROCm's devices is. Its answer has a bus, a device and a function but no
 * domain, and the cards of one host can differ in nothing else. */
#pragma once

#include "base/pool.h"

struct amd_place {
    /* Its whole address. The partitions of a card have functions of their own. */
    const char *address;
    /* The address of the card, as sysfs has it. */
    const char *card;
    /* With both NULL: several cards fit, rather than none. */
    bool ambiguous;
};

/* The values of ROCR_VISIBLE_DEVICES and GPU_DEVICE_ORDINAL that the driver gets, or NULL. */
struct amd_filters {
    const char *visible, *ordinals;
};

/* `listed` has what the driver said of each device, in its order, as "0000:BUS:DEVICE.FUNCTION". */
struct amd_place amd_cards_place(struct pool *pool, struct amd_filters filters,
                                 const string_list *listed, size_t index);
