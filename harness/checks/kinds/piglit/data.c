#include "checks/kinds/piglit/data.h"

#include "base/rng.h"
#include "opencl/trace.h"

#include <math.h>

static size_t lane_count(const struct piglit_argument *argument) {
    return argument->length * argument->type.stride;
}

/* The fourth lane of a three-component vector. */
static bool is_padding(const struct piglit_argument *argument, size_t lane) {
    return lane % argument->type.stride >= argument->type.width;
}

static uint64_t listed_value(const struct piglit_argument *argument, size_t lane) {
    size_t stride = argument->type.stride;
    size_t written = lane / stride * argument->type.width + lane % stride;
    return argument->values.items[written % argument->values.count];
}

static struct tolerance tolerance_of(const struct piglit_argument *out) {
    return out->tolerance_in_ulp ? (struct tolerance){.ulp = out->tolerance}
                                 : (struct tolerance){.absolute = out->tolerance};
}

void piglit_fill(const struct piglit_argument *argument, uint64_t seed, void *bytes) {
    const struct scalar_type *type = argument->type.scalar;
    struct rng rng = rng_stream(seed, argument->index);
    for (size_t lane = 0; lane < lane_count(argument); lane++) {
        if (is_padding(argument, lane))
            continue;
        uint64_t bits =
            argument->fill == PIGLIT_RANDOM ? rng_next(&rng) : listed_value(argument, lane);
        scalar_store(type, bytes, lane,
                     argument->out ? compare_poison(type, bits, tolerance_of(argument)) : bits);
    }
}

/* The gap from the value to its neighbour further from zero; for the largest, to the one before. */
static long double ulp_at(const struct scalar_type *type, uint64_t bits) {
    long double value = scalar_value(type, bits), next = scalar_value(type, bits + 1);
    return fabsl(value - (isfinite(next) ? next : scalar_value(type, bits - 1)));
}

bool piglit_accepts(const struct piglit_argument *out, uint64_t expected, uint64_t actual) {
    const struct scalar_type *type = out->type.scalar;
    long double right = scalar_value(type, expected), got = scalar_value(type, actual);
    /* piglit checks no such element, and so its files hold wrong ones, such as 4 / 0 = NaN. */
    if (!isfinite(right))
        return isnan(right) || !isnan(got);
    return fabsl(right - got) <=
           out->tolerance * (out->tolerance_in_ulp ? ulp_at(type, expected) : 1);
}

/* Also tells the trace, if there is one, what the lane may hold. */
static bool lane_accepted(const struct piglit_argument *out, const void *actual, size_t lane) {
    const struct scalar_type *type = out->type.scalar;
    uint64_t bits = listed_value(out, lane);
    bool accepted = piglit_accepts(out, bits, scalar_load(type, actual, lane));
    long double right = scalar_value(type, bits);
    if (!trace_is_recording() || isnan(right))
        return accepted;
    long double slack = out->tolerance * (out->tolerance_in_ulp ? ulp_at(type, bits) : 1);
    struct trace_range range = {(const char *)actual + lane * type->size, type,
                                isinf(right) ? -INFINITY : right - slack,
                                isinf(right) ? INFINITY : right + slack, .or_zero = right == 0};
    return trace_expect_range(accepted, "arg_out", &range);
}

void piglit_compare(struct job *job, const struct piglit_argument *out, void *actual,
                    bool expect_failure) {
    const struct scalar_type *type = out->type.scalar;
    void *expected = pool_alloc(job->pool, lane_count(out), type->size);
    bool *padding = POOL_ARRAY(job->pool, bool, lane_count(out));
    size_t wrong = 0, excused = 0;
    if (expect_failure)
        trace_refuse("the test is one that must fail");
    for (size_t lane = 0; lane < lane_count(out); lane++) {
        padding[lane] = is_padding(out, lane);
        if (padding[lane])
            continue;
        uint64_t right = listed_value(out, lane), got = scalar_load(type, actual, lane);
        bool accepted = lane_accepted(out, actual, lane);
        wrong += !accepted;
        excused += accepted && !isfinite(scalar_value(type, right)) &&
                   !compare_value(type, right, got, (struct tolerance){0});
        scalar_store(type, expected, lane, right);
        /* So that only what piglit's rules reject is described as wrong. */
        scalar_store(type, actual, lane, accepted ? right : got);
    }
    const char *label = pool_printf(job->pool, "arg_out %u", out->index);
    struct comparison comparison = {type,   expected, actual, lane_count(out), tolerance_of(out),
                                    padding};
    if (expect_failure && !wrong)
        job_fail(job, "%s has the listed values, but expect_test_fail says it must not", label);
    else if (!expect_failure && wrong && job_compare(job, label, &comparison))
        job_fail(job, "%s is off by more than %g times the ULP of the expected value", label,
                 out->tolerance);
    if (excused)
        job_note(job, "%s lacks %zu of the NaNs and infinities listed, which piglit does not check",
                 label, excused);
}
