/* A generated kernel as a YAML file with one ordinary kernel case. */
#pragma once

#include "base/yaml/node.h"
#include "checks/probes/generated/interpret.h"

struct gen_caption {
    const char *name, *description;
    /* Build options; may be empty. */
    const char *options;
};

/* `outputs` are the kernel's, with no fault. */
const char *gen_case_file(struct pool *pool, const struct gen_kernel *kernel,
                          const struct gen_outputs *outputs, const struct gen_caption *caption);
/* The case in such a file, or NULL. */
const struct node *gen_case_parse(struct pool *pool, struct diag *diag, const char *file);
