/* Runs correctness cases on a target, side by side, in workers that are reused until a failure. */
#pragma once

#include "supervise/target.h"

void execute_cases(struct target *target, const case_list *cases, struct tally_rules rules);
