/* Explains GPUs that the PCI bus has and OpenCL does not. */
#pragma once

#include "engine/supervise/discover.h"

struct unserved_gpu {
    const char *explanation;
    /* It is there to compute, and has no working driver: a run that says nothing of it is no PASS.
     */
    bool lacks_driver;
};
typedef LIST(struct unserved_gpu) unserved_gpus;

unserved_gpus unserved_gpus_find(struct pool *pool, const struct discovery *discovery);
