/* The words that cases, workers, journals and reports share. Name lists end with NULL. */
#pragma once

#include <stdbool.h>

enum tier { TIER_SMOKE, TIER_NIGHTLY, TIER_EXHAUSTIVE, TIER_COUNT };
extern const char *const tier_names[];

enum status {
    STATUS_PASS,
    STATUS_FAIL,
    STATUS_SKIP,
    STATUS_CRASH,
    STATUS_TIMEOUT,
    STATUS_FLAKY,
    STATUS_ERROR,
    STATUS_COUNT,
};
extern const char *const status_names[];

/* How far a failing try got. A call that is refused, a crash or a hang is at STAGE_LAUNCH, unless
 * it is part of making a program or a kernel. */
enum failure_stage { STAGE_UNKNOWN, STAGE_BUILD, STAGE_LAUNCH, STAGE_VALUES };
extern const char *const failure_stage_names[];

/* How badly the driver failed: 0 not at all, then flaky, wrong, and fatal to the process. */
int status_severity(enum status status);

static inline bool status_is_failure(enum status status) {
    return status_severity(status) > 0;
}

static inline bool status_is_fatal(enum status status) {
    return status == STATUS_CRASH || status == STATUS_TIMEOUT;
}
