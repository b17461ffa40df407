/* Laws of comparison, on seeded random values of every type. */
#include "base/rng.h"
#include "model/data/compare.h"

#include "tests/unit/unit.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TRIALS = 3000, LONGEST_ARRAY = 24 };

struct trial {
    struct rng rng;
    const struct scalar_type *type;
    uint64_t expected, actual;
    struct tolerance tolerance;
};

/* Uniform bits would almost never be zero, infinite, or at the end of a range. */
static uint64_t random_value(struct trial *trial) {
    const struct scalar_type *type = trial->type;
    const uint64_t edges[] = {0, scalar_sign_bit(type),
                              scalar_from_value(type, scalar_lowest(type)),
                              scalar_from_value(type, scalar_highest(type)), rng_next(&trial->rng)};
    return (edges[rng_below(&trial->rng, COUNT_OF(edges))] + rng_below(&trial->rng, 5) - 2) &
           scalar_mask(type);
}

static uint64_t random_neighbour(struct trial *trial, uint64_t bits) {
    return rng_below(&trial->rng, 4)
               ? (bits + rng_below(&trial->rng, 9) - 4) & scalar_mask(trial->type)
               : random_value(trial);
}

static double random_bound(struct rng *rng, int lowest_exponent, uint64_t exponents) {
    int exponent = lowest_exponent + (int)rng_below(rng, exponents);
    return rng_below(rng, 2) ? ldexp(1, exponent) : 0;
}

/* $CLGATE_TEST_SEED explores further. */
static void check_law(bool (*holds)(struct trial *trial)) {
    const char *chosen = getenv("CLGATE_TEST_SEED");
    uint64_t seed = chosen ? strtoull(chosen, NULL, 0) : 0;
    bool held = true;
    for (uint64_t number = 0; held && number < TRIALS * TYPE_COUNT; number++) {
        struct trial trial = {.rng = rng_stream(seed, number),
                              .type = &scalar_types[number % TYPE_COUNT]};
        trial.expected = random_value(&trial);
        trial.actual = random_neighbour(&trial, trial.expected);
        trial.tolerance.ulp = random_bound(&trial.rng, -1, 5);
        trial.tolerance.absolute = random_bound(&trial.rng, -30, 34);
        trial.tolerance.relative = random_bound(&trial.rng, -55, 54);
        held = holds(&trial);
        if (!held)
            printf("\nseed %" PRIu64 ", trial %" PRIu64 ": %s %s and %s\n", seed, number,
                   trial.type->name, scalar_format(test_pool, trial.type, trial.expected),
                   scalar_format(test_pool, trial.type, trial.actual));
    }
    CU_ASSERT(held);
}

static bool passes(const struct trial *trial, struct tolerance tolerance) {
    return compare_value(trial->type, trial->expected, trial->actual, tolerance);
}

static bool exact_means_same_bits_or_both_nan(struct trial *trial) {
    bool both_nan = isnan(scalar_value(trial->type, trial->expected)) &&
                    isnan(scalar_value(trial->type, trial->actual));
    return passes(trial, (struct tolerance){0}) == (trial->expected == trial->actual || both_nan);
}

static bool any_one_bound_suffices(struct trial *trial) {
    struct tolerance all = trial->tolerance;
    return passes(trial, all) == (passes(trial, (struct tolerance){.ulp = all.ulp}) ||
                                  passes(trial, (struct tolerance){.absolute = all.absolute}) ||
                                  passes(trial, (struct tolerance){.relative = all.relative}));
}

static bool wider_bounds_pass_no_less(struct trial *trial) {
    struct tolerance narrow = trial->tolerance;
    return !passes(trial, narrow) ||
           passes(trial,
                  (struct tolerance){narrow.ulp + 1, narrow.absolute * 2, narrow.relative * 2});
}

static bool no_bound_reaches_nan_or_infinity(struct trial *trial) {
    bool finite = isfinite(scalar_value(trial->type, trial->expected)) &&
                  isfinite(scalar_value(trial->type, trial->actual));
    return finite || passes(trial, (struct tolerance){1e300, 1e300, 1e300}) ==
                         passes(trial, (struct tolerance){0});
}

/* By the C library's own steps, where it has the type. */
static long double step_up(const struct scalar_type *type, long double value) {
    if (type == SCALAR(FLOAT))
        return nextafterf((float)value, INFINITY);
    return type == SCALAR(DOUBLE) ? nextafter((double)value, INFINITY) : value + 1;
}

static bool ulps_count_the_steps_either_way(struct trial *trial) {
    const struct scalar_type *type = trial->type;
    long double value = scalar_value(type, trial->expected);
    double steps = 0;
    if (type == SCALAR(HALF) || !isfinite(value))
        return true;
    for (uint64_t left = rng_below(&trial->rng, 6); left && value < scalar_highest(type); left--) {
        value = step_up(type, value);
        steps++;
    }
    trial->actual = scalar_from_value(type, value);
    return compare_ulp_distance(type, trial->expected, trial->actual) == steps &&
           compare_ulp_distance(type, trial->actual, trial->expected) == steps &&
           passes(trial, (struct tolerance){.ulp = steps}) &&
           (!steps || !passes(trial, (struct tolerance){.ulp = steps - 0.5}));
}

static bool poison_never_passes(struct trial *trial) {
    trial->actual = compare_poison(trial->type, trial->expected, trial->tolerance);
    return !passes(trial, trial->tolerance);
}

static bool an_array_is_its_elements(struct trial *trial) {
    uint64_t expected[LONGEST_ARRAY] = {0}, actual[LONGEST_ARRAY] = {0};
    bool ignored[LONGEST_ARRAY] = {0}, masked = rng_below(&trial->rng, 2);
    size_t count = rng_below(&trial->rng, LONGEST_ARRAY + 1);
    struct mismatches right = {0};
    for (size_t i = 0; i < count; i++) {
        trial->expected = random_value(trial);
        trial->actual = random_neighbour(trial, trial->expected);
        scalar_store(trial->type, expected, i, trial->expected);
        scalar_store(trial->type, actual, i, trial->actual);
        ignored[i] = masked && !rng_below(&trial->rng, 4);
        right.checked += !ignored[i];
        if (!ignored[i] && !passes(trial, trial->tolerance) && right.wrong++ < MISMATCHES_KEPT)
            right.first[right.wrong - 1] = i;
    }
    struct mismatches found = compare_arrays(&(struct comparison){
        trial->type, expected, actual, count, trial->tolerance, masked ? ignored : NULL});
    return found.checked == right.checked && found.wrong == right.wrong &&
           memcmp(found.first, right.first, sizeof right.first) == 0;
}

#define LAW(holds)                                                                                 \
    static void law_##holds(void) {                                                                \
        check_law(holds);                                                                          \
    }
LAW(exact_means_same_bits_or_both_nan)
LAW(any_one_bound_suffices)
LAW(wider_bounds_pass_no_less)
LAW(no_bound_reaches_nan_or_infinity)
LAW(ulps_count_the_steps_either_way)
LAW(poison_never_passes)
LAW(an_array_is_its_elements)

const struct unit_test unit_tests[] = {
    UNIT_TEST(law_exact_means_same_bits_or_both_nan),
    UNIT_TEST(law_any_one_bound_suffices),
    UNIT_TEST(law_wider_bounds_pass_no_less),
    UNIT_TEST(law_no_bound_reaches_nan_or_infinity),
    UNIT_TEST(law_ulps_count_the_steps_either_way),
    UNIT_TEST(law_poison_never_passes),
    UNIT_TEST(law_an_array_is_its_elements),
    {0},
};
