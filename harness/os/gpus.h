/* The GPUs on the PCI bus, whether or not a driver serves them. */
#pragma once

#include "base/pool.h"

struct gpu_maker {
    const char *pci_id, *name;
    /* Patterns for the libraries of the drivers that can serve its cards. */
    const char *libraries[4];
    /* A node that compute needs, besides the card's render node. */
    const char *node;
    const char *packages;
};

struct gpu {
    const char *address;
    /* NULL for what is no GPU of a known maker. */
    const struct gpu_maker *maker;
    bool has_kernel_driver, integrated;
};

typedef LIST(struct gpu) gpu_list;

/* But for those that are set aside for virtual machines. */
gpu_list gpus_list(struct pool *pool);
struct gpu gpu_at(struct pool *pool, const char *address);
/* What the system puts in the way of using it, in words; "" for nothing. */
const char *gpu_obstacles(struct pool *pool, const struct gpu *gpu);
