/* Runs correctness cases on a target, side by side, in workers that are reused until a failure. */
#pragma once

#include "engine/supervise/target.h"

/* `open` is NULL, or for a second look has the names of the results to try again. It takes over
 * `first`, a worker that has the device open, or NULL. */
void execute_cases(struct target *target, const case_list *cases, struct tally_rules rules,
                   const struct map *open, struct worker *first);
