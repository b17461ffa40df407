#include "output/history/packing.h"

#include <stddef.h>

const char *const state_names[] = {"pass",  "fail",  "skip",    "crash",  "timeout",
                                   "flaky", "error", "missing", "checks", NULL};

bool outcome_failed(uint64_t outcome) {
    enum stored_state state = outcome_state(outcome);
    return state == STATE_FAIL || state == STATE_CRASH || state == STATE_TIMEOUT ||
           state == STATE_FLAKY;
}

bool outcome_is_bad(uint64_t outcome) {
    return outcome_failed(outcome) || outcome & OUTCOME_BLOCKS;
}

bool outcome_is_good(uint64_t outcome) {
    enum stored_state state = outcome_state(outcome);
    return (state == STATE_PASS || state == STATE_CHECKS) && !(outcome & OUTCOME_BLOCKS);
}

const char *outcome_label(uint64_t outcome) {
    enum stored_state state = outcome_state(outcome);
    if (state == STATE_PASS && outcome & OUTCOME_BLOCKS)
        return "slower";
    return state_names[state < STATE_COUNT ? state : STATE_ERROR];
}
