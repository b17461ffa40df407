/* Finds Oclgrind, and runs a case on it once. */
#pragma once

#include "engine/supervise/oclgrind.h"
#include "tools/why/attempt.h"

#define SIMULATOR_HOW_TO_GET                                                                       \
    "install it with `apt install oclgrind`, or set CLGATE_OCLGRIND to its liboclgrind-rt-icd.so"

struct simulator {
    struct found_device device;
    double timeout;
};

/* NULL when Oclgrind is absent, or gives no device. `timeout` is for each simulation. */
const struct simulator *simulator_open(struct pool *pool, double timeout);

struct simulator_pass {
    /* For its compiler, which takes Clang's own. */
    const char *options;
    bool races, uninitialized;
    /* Only the first and the last work-group. */
    bool quick;
};

struct pass_result {
    const struct outcome *outcome;
    oclgrind_report_list reports;
    /* Its kernels ran to their end; and Oclgrind stopped logging before that. */
    bool finished, cut_short;
};

struct pass_result simulator_run_pass(const struct simulator *simulator, struct pool *pool,
                                      const struct attempt *attempt, struct simulator_pass pass);
/* Without optimisation or checks. It is an error if Oclgrind gives up. */
const struct outcome *simulator_run(const struct simulator *simulator, struct pool *pool,
                                    const struct attempt *attempt);
