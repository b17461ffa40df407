/* A probe is host logic that cases call by name: an API sequence, or a model of the specification
 * to compare a device with. What it tests is chosen by the case's parameters. */
#pragma once

#include "base/yaml/read.h"
#include "checks/job/objects.h"

struct probe {
    const char *name;
    /* The keys allowed under `with`; NULL-terminated. NULL for none. */
    const char *const *keys;
    /* Whether its cases must give `source` or `file`. */
    bool needs_source;
    /* Optional. Reads `with`, always a mapping, into the reader's pool. Makes no OpenCL call. */
    const void *(*read)(struct reader *reader, const struct node *with);
    void (*run)(struct job *job, const void *parameters);
};

/* Ends with NULL. */
extern const struct probe *const probes[];
