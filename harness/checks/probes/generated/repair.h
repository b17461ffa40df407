/* Signed overflow, division and conversions are generated with no guards, which would hide them
 * from the optimiser. Only those that the kernel's own inputs make undefined are then replaced. */
#pragma once

#include "checks/probes/generated/tree.h"

void gen_repair(struct pool *pool, struct gen_kernel *kernel);
