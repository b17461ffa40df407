#include "model/terms.h"

#include <stddef.h>

const char *const tier_names[] = {"smoke", "nightly", "exhaustive", NULL};
const char *const status_names[] = {"pass",    "fail",  "skip",  "crash",
                                    "timeout", "flaky", "error", NULL};
const char *const failure_stage_names[] = {"unknown", "build", "launch", "values", NULL};

int status_severity(enum status status) {
    static const int severity[STATUS_COUNT] = {
        [STATUS_FLAKY] = 1, [STATUS_FAIL] = 2, [STATUS_CRASH] = 3, [STATUS_TIMEOUT] = 3};
    return severity[status];
}
