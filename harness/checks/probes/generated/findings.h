/* Shrinks a failing kernel, and groups it with the device's earlier failures. */
#pragma once

#include "checks/probes/generated/case_file.h"
#include "checks/probes/seeds/ledger.h"

struct gen_failure {
    const struct seed_ledger *ledger;
    const struct gen_kernel *kernel;
    struct gen_caption caption;
    unsigned shrink_steps;
};

struct seed_finding gen_find(const struct gen_failure *failure);
/* NULL unless it was shrunk. */
const char *gen_cause_of(struct pool *pool, struct seed_finding finding);
