/* Copies of a kernel case's body that expect something else of its outputs. */
#pragma once

#include "tools/why/simulator.h"

/* Each tolerance is at least what `new --record` gives, which any fair rounding stays within. An
 * integer may be off by 1 if the kernel uses floats. */
const struct node *expectations_loosened(struct pool *pool, const struct node *body);
/* It expects, loosely, what Oclgrind gives for the outputs that it checks, or for all where it
 * checks none. Their files go with the pool. NULL if Oclgrind does not get through it. */
const struct node *expectations_simulated(const struct simulator *simulator, struct pool *pool,
                                          const struct attempt *attempt);
