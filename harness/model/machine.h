/* A fleet as clgate.yaml declares it. */
#pragma once

#include "base/pool.h"

struct required_device {
    const char *selector;
    size_t count;
};

typedef LIST(struct required_device) required_devices;

/* One host, or several alike that share the shards and the label. */
struct machine {
    const char *name;
    required_devices devices;
    size_t shards;
    /* For its runs; `driver` may be NULL. */
    const char *driver;
    string_list environment;
    /* Options of sbatch that lead to its nodes. */
    string_list slurm;
};

typedef LIST(struct machine) machine_list;

/* NULL when it is not declared. */
const struct machine *machine_named(const machine_list *machines, const char *name);
/* The problem of a machine that has too few devices of a kind. */
const char *machine_absence(struct pool *pool, const char *selector, size_t found, size_t count);
