/* Checks a case's kernels on Oclgrind for errors of their own. Oclgrind is no oracle for values. */
#pragma once

#include "tools/why/clues.h"
#include "tools/why/simulator_pass.h"

enum simulation_verdict {
    SIMULATION_CLEAN,
    /* The kernel does something that OpenCL leaves undefined. */
    SIMULATION_FAULTY,
    /* It computes a value that OpenCL leaves to the driver, which is harmless if it goes unused. */
    SIMULATION_UNSPECIFIED,
    /* Oclgrind could not build it, finish it, or make every check; or its report may be false. */
    SIMULATION_UNKNOWN,
};

struct simulation {
    enum simulation_verdict verdict;
    /* What it found, or why it cannot tell; and the same as lines to print. */
    clue_list clues;
    const char *text;
    /* Of the case as it is, without optimisation. */
    const struct outcome *outcome;
    /* It also got through the case with optimisation. */
    bool optimised;
};

/* For a case of any kind; it need expect nothing. */
struct simulation simulator_check(const struct simulator *simulator, struct pool *pool,
                                  const struct node *body, uint64_t seed);
/* Only reports in `kernel` count, unless that is NULL. */
struct simulation simulator_check_attempt(const struct simulator *simulator, struct pool *pool,
                                          const struct attempt *attempt, const char *kernel);
