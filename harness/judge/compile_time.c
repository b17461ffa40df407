#include "judge/compile_time.h"

#include "base/units.h"
#include "model/compile_time.h"

const char *compile_time_regression(struct pool *pool, const struct facts *before,
                                    const struct facts *now) {
    /* A build-only case, which lists its kernels, is timed by the wall clock. */
    if (!before->build_s.given || !now->build_s.given || LIST_IS_GIVEN(now->kernels))
        return NULL;
    double was = before->build_s.value, is = now->build_s.value;
    if (is <= was * SLOW_COMPILE_RATIO || is <= was + SLOW_COMPILE_SECONDS)
        return NULL;
    return pool_printf(pool, "compiling it took %s of CPU time, up from %s",
                       quantity_format(pool, is, UNIT_SECONDS),
                       quantity_format(pool, was, UNIT_SECONDS));
}
