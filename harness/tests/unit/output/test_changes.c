#include "tests/unit/unit.h"

#include "base/rng.h"
#include "output/history/changes.h"

#include <math.h>

enum { NIGHTS = 365, SERIES = 100 };

static double uniform(struct rng *rng) {
    return (double)rng_below(rng, 1 << 20) / (1 << 20);
}

/* About 3%, with a slow night in eight, as a shared host has. */
static double *noise(uint64_t seed) {
    struct rng rng = rng_stream(seed, 0);
    double *values = POOL_ARRAY(test_pool, double, NIGHTS);
    for (size_t i = 0; i < NIGHTS; i++) {
        values[i] = 0.06 * (uniform(&rng) + uniform(&rng) + uniform(&rng));
        values[i] += rng_below(&rng, 8) ? 0 : 0.2 + 0.3 * uniform(&rng);
    }
    return values;
}

static double *raised(double *values, size_t from, double by) {
    for (size_t i = from; i < NIGHTS; i++)
        values[i] += by;
    return values;
}

static shift_list find(const double *values, size_t count, const bool *events) {
    return changes_find(test_pool, &(struct shift_search){values, count, events},
                        POOL_ARRAY(test_pool, double, count));
}

static void skewed_noise_is_no_change_at_any_length(void) {
    size_t found = 0;
    for (size_t seed = 0; seed < SERIES; seed++)
        found += find(noise(seed), NIGHTS, NULL).count + find(noise(seed), seed, NULL).count;
    CU_ASSERT(found <= 1);
}

static void a_step_of_a_tenth_is_located(void) {
    size_t located = 0, within_range = 0;
    for (size_t seed = 0; seed < SERIES; seed++) {
        size_t at = 30 + 3 * seed;
        shift_list found = find(raised(noise(seed), at, 0.095), NIGHTS, NULL);
        if (found.count != 1 || found.items->creep)
            continue;
        located += found.items->first + 2 >= at && found.items->first <= at + 2;
        within_range += found.items->earliest <= at && at <= found.items->latest;
    }
    CU_ASSERT(located >= 90);
    CU_ASSERT(within_range >= 85);
}

static void a_known_change_places_a_faint_step(void) {
    bool events[NIGHTS] = {[90] = true, [200] = true};
    size_t with = 0, without = 0;
    for (size_t seed = 0; seed < SERIES; seed++) {
        const double *values = raised(noise(seed), 200, 0.035);
        shift_list told = find(values, NIGHTS, events), blind = find(values, NIGHTS, NULL);
        with += told.count == 1 && told.items->first == 200;
        without += blind.count == 1 && blind.items->first == 200;
    }
    CU_ASSERT(with >= 85);
    CU_ASSERT(without < 50);
}

static void a_large_step_takes_three_nights(void) {
    const double *values = raised(noise(1), 100, 2);
    CU_ASSERT_EQUAL(find(values, 102, NULL).count, 0);
    shift_list found = find(values, 103, NULL);
    CU_ASSERT(found.count == 1 && found.items->first == 100);
}

static void a_driver_that_was_rolled_back(void) {
    bool events[NIGHTS] = {[30] = true, [36] = true};
    shift_list found = find(raised(raised(noise(3), 30, 1), 36, -1), 60, events);
    CU_ASSERT(found.count == 2 && found.items[0].first == 30 && found.items[1].first == 36);
}

static void a_series_with_no_noise(void) {
    double *values = POOL_ARRAY(test_pool, double, NIGHTS);
    CU_ASSERT_EQUAL(find(values, NIGHTS, NULL).count, 0);
    shift_list found = find(raised(raised(values, 50, 0.05), 70, -0.05), NIGHTS, NULL);
    CU_ASSERT(found.count == 2 && found.items[0].first == 50 && found.items[1].first == 70);
}

static void a_creep_is_one_change_apart_from_a_step(void) {
    double *values = raised(noise(2), 300, 0.5);
    for (size_t i = 80; i < 200; i++)
        raised(values, i, 0.002);
    shift_list found = find(values, NIGHTS, NULL);
    CU_ASSERT_EQUAL_FATAL(found.count, 2);
    const struct shift *creep = &found.items[0], *step = &found.items[1];
    CU_ASSERT(creep->creep && fabs(creep->after - creep->before - 0.24) < 0.03);
    CU_ASSERT(fabs((double)creep->first - 80) < 20 && fabs((double)creep->last - 200) < 20);
    CU_ASSERT(!step->creep && step->first + 1 >= 300 && step->first <= 300);
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(skewed_noise_is_no_change_at_any_length), UNIT_TEST(a_step_of_a_tenth_is_located),
    UNIT_TEST(a_known_change_places_a_faint_step),      UNIT_TEST(a_large_step_takes_three_nights),
    UNIT_TEST(a_driver_that_was_rolled_back),           UNIT_TEST(a_series_with_no_noise),
    UNIT_TEST(a_creep_is_one_change_apart_from_a_step), {0},
};
