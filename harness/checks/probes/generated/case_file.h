/* A generated kernel as a YAML file of ordinary kernel cases, one for each of its shapes. */
#pragma once

#include "base/yaml/node.h"
#include "checks/probes/generated/tree.h"

struct gen_caption {
    const char *name, *description;
    /* Build options; may be empty. */
    const char *options;
    /* The OpenCL C features that it requires. */
    string_list features;
};

/* The kernel's behaviour must be defined. */
const char *gen_case_file(struct pool *pool, const struct gen_kernel *kernel,
                          const struct gen_caption *caption);
/* The first case in such a file, or NULL. */
const struct node *gen_case_parse(struct pool *pool, struct diag *diag, const char *file);
