/* Runs a check's script: once, or round after round to see whether the process grows. */
#pragma once

#include "checks/probes/api/script/script.h"

struct leak_rule {
    /* Of the shortest stretch; 0 where the script runs once. */
    size_t rounds;
    /* Bytes a round. */
    size_t most;
};

/* From `leak_rounds` and `max_leak`. */
struct leak_rule leak_rule_read(struct reader *reader, const struct node *with);
/* Also ends the check's scope. `run->lasting` must be set. */
void script_run_check(struct script_run *run, const struct term *script, struct leak_rule rule);
