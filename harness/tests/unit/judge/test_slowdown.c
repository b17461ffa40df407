#include "tests/unit/unit.h"

#include "base/rng.h"
#include "base/stats.h"
#include "judge/slowdown.h"

#include <math.h>

static const struct limits LIMITS = {.block = 0.10, .pass = 0.25, .drift = 0.50};

/* Log-uniform within `spread` of `level`. */
static double *noisy(struct rng *rng, size_t count, double level, double spread) {
    double *samples = POOL_ARRAY(test_pool, double, count);
    for (size_t i = 0; i < count; i++)
        samples[i] = level * exp(spread * ((double)rng_below(rng, 2001) / 1000 - 1));
    return samples;
}

static struct sample_sets sets(struct rng *rng, size_t count, double cost, double spread) {
    return (struct sample_sets){.old = noisy(rng, count, 1, spread),
                                .new = noisy(rng, count, cost, spread),
                                .old_count = count,
                                .new_count = count,
                                .family = 10,
                                .final = true};
}

static enum speed paired(size_t count, double cost, double spread) {
    struct sample_sets samples = sets(&(struct rng){1}, count, cost, spread);
    return slowdown_paired(&samples, LIMITS).speed;
}

static enum speed unpaired(size_t count, double cost, double spread) {
    struct sample_sets samples = sets(&(struct rng){1}, count, cost, spread);
    return slowdown_unpaired(&samples, LIMITS).speed;
}

static void critical_values_match_the_tables(void) {
    CU_ASSERT_DOUBLE_EQUAL(stats_t_critical(0.025, 1), 12.706, 0.001);
    CU_ASSERT_DOUBLE_EQUAL(stats_t_critical(0.025, 10), 2.228, 0.001);
    CU_ASSERT_DOUBLE_EQUAL(stats_t_critical(0.0005, 5), 6.869, 0.001);
}

static void the_trimmed_mean_ignores_a_fifth_at_each_end(void) {
    const double values[] = {1000, 3, 4, 5, 6, 7, 8, -1000, 2, 9};
    struct trimmed_mean mean = stats_trimmed_mean(values, COUNT_OF(values));
    CU_ASSERT_DOUBLE_EQUAL(mean.mean, 5.5, 1e-12);
    /* Winsorized to 3 3 3 4 5 6 7 8 8 8, whose squares about the mean sum to 42.5. */
    CU_ASSERT_DOUBLE_EQUAL(mean.error, sqrt(42.5 / 30), 1e-12);
    CU_ASSERT_EQUAL(mean.freedom, 5);
}

static void pairs_are_judged_by_two_limits(void) {
    CU_ASSERT_EQUAL(paired(10, 1.0, 0.02), SPEED_SAME);
    CU_ASSERT_EQUAL(paired(10, 1.07, 0.02), SPEED_SAME);
    CU_ASSERT_EQUAL(paired(10, 1.15, 0.02), SPEED_SLOWER);
    CU_ASSERT_EQUAL(paired(10, 0.8, 0.02), SPEED_FASTER);
    CU_ASSERT_EQUAL(paired(10, 1.1, 1.5), SPEED_UNDECIDED);
    CU_ASSERT_EQUAL(paired(1, 3, 0), SPEED_UNDECIDED);
}

static void a_lower_rate_is_a_higher_cost(void) {
    struct sample_sets samples = sets(&(struct rng){2}, 10, 0.5, 0.01);
    samples.higher_is_better = true;
    struct slowdown slowdown = slowdown_paired(&samples, LIMITS);
    CU_ASSERT_EQUAL(slowdown.speed, SPEED_SLOWER);
    CU_ASSERT_DOUBLE_EQUAL(slowdown.ratio, 2, 0.03);
    CU_ASSERT(slowdown.low < slowdown.ratio && slowdown.ratio < slowdown.high);
}

static void the_first_decision_stands(void) {
    struct sample_sets samples = sets(&(struct rng){3}, 80, 1, 0.02);
    for (size_t i = 10; i < 80; i++)
        ((double *)samples.new)[i] *= 2;
    struct slowdown slowdown = slowdown_paired(&samples, LIMITS);
    CU_ASSERT_EQUAL(slowdown.speed, SPEED_SAME);
    CU_ASSERT_EQUAL(slowdown.processes, 10);
}

static void drift_that_hits_both_of_a_pair_cancels(void) {
    struct sample_sets samples = sets(&(struct rng){4}, 10, 1.25, 0.01);
    for (size_t i = 0; i < 10; i++) {
        ((double *)samples.old)[i] *= (double)(i + 1);
        ((double *)samples.new)[i] *= (double)(i + 1);
    }
    CU_ASSERT_EQUAL(slowdown_paired(&samples, LIMITS).speed, SPEED_SLOWER);
}

static void error_rates_hold_under_noise(void) {
    enum { GATES = 300 };
    struct rng rng = {5};
    size_t false_alarms = 0, caught = 0;
    for (size_t gate = 0; gate < GATES; gate++) {
        struct sample_sets same = sets(&rng, 80, 1, 0.25), slow = sets(&rng, 80, 1.25, 0.25);
        false_alarms += slowdown_paired(&same, LIMITS).speed == SPEED_SLOWER;
        caught += slowdown_paired(&slow, LIMITS).speed == SPEED_SLOWER;
    }
    CU_ASSERT(false_alarms <= GATES / 100);
    CU_ASSERT(caught >= GATES * 19 / 20);
}

static void separate_runs_allow_for_drift(void) {
    CU_ASSERT_EQUAL(unpaired(15, 1.3, 0.02), SPEED_SAME);
    CU_ASSERT_EQUAL(unpaired(15, 2, 0.1), SPEED_SLOWER);
    CU_ASSERT_EQUAL(unpaired(15, 0.5, 0.1), SPEED_FASTER);
    CU_ASSERT_EQUAL(unpaired(1, 2, 0), SPEED_UNDECIDED);
}

static void scale(const double *samples, size_t first, size_t end, double factor) {
    for (size_t i = first; i < end; i++)
        ((double *)samples)[i] *= factor;
}

static void a_slow_spell_on_either_side_neither_makes_a_slowdown_nor_hides_one(void) {
    struct sample_sets samples = sets(&(struct rng){6}, 30, 1, 0.02);
    scale(samples.new, 0, 20, 1.8);
    CU_ASSERT_EQUAL(slowdown_unpaired(&samples, LIMITS).speed, SPEED_SAME);
    samples = sets(&(struct rng){7}, 30, 2, 0.02);
    scale(samples.old, 0, 20, 2);
    CU_ASSERT_DOUBLE_EQUAL(slowdown_unpaired(&samples, LIMITS).ratio, 2, 0.06);
    CU_ASSERT_NOT_EQUAL(slowdown_unpaired(&samples, LIMITS).speed, SPEED_SAME);
}

static void a_few_fast_processes_do_not_pass_a_driver_that_is_mostly_slow(void) {
    struct sample_sets samples = sets(&(struct rng){8}, 30, 1, 0.02);
    scale(samples.new, 0, 20, 5);
    CU_ASSERT_EQUAL(slowdown_unpaired(&samples, LIMITS).speed, SPEED_UNDECIDED);
}

/* In one state of the host everything takes twice as long. */
static struct slowdown in_states(size_t old_slow, size_t new_slow, double cost) {
    enum { COUNT = 20 };
    struct rng rng = {9};
    struct sample_sets samples = sets(&rng, COUNT, cost, 0.1);
    samples.old_handoffs = noisy(&rng, COUNT, 1, 0.1);
    samples.new_handoffs = noisy(&rng, COUNT, 1, 0.1);
    scale(samples.old, 0, old_slow, 2);
    scale(samples.old_handoffs, 0, old_slow, 4);
    scale(samples.new, 0, new_slow, 2);
    scale(samples.new_handoffs, 0, new_slow, 4);
    return slowdown_unpaired(&samples, LIMITS);
}

static void like_is_compared_with_like(void) {
    CU_ASSERT_EQUAL(in_states(10, 20, 1).speed, SPEED_SAME);
    CU_ASSERT_EQUAL(in_states(15, 0, 2).speed, SPEED_SLOWER);
    CU_ASSERT(!in_states(15, 0, 2).unlike_hosts);
    CU_ASSERT(in_states(20, 0, 2).unlike_hosts);
}

static void exact_tests_match_the_tables(void) {
    /* Fisher's lady, who tells all four cups, or three of them. */
    CU_ASSERT_DOUBLE_EQUAL(stats_chance_of_excess(4, 4, 0, 4), 1.0 / 70, 1e-12);
    CU_ASSERT_DOUBLE_EQUAL(stats_chance_of_excess(3, 4, 1, 4), 17.0 / 70, 1e-12);
    CU_ASSERT_DOUBLE_EQUAL(stats_chance_of_excess(0, 4, 3, 4), 1, 1e-12);
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(critical_values_match_the_tables),
    UNIT_TEST(the_trimmed_mean_ignores_a_fifth_at_each_end),
    UNIT_TEST(pairs_are_judged_by_two_limits),
    UNIT_TEST(a_lower_rate_is_a_higher_cost),
    UNIT_TEST(the_first_decision_stands),
    UNIT_TEST(drift_that_hits_both_of_a_pair_cancels),
    UNIT_TEST(error_rates_hold_under_noise),
    UNIT_TEST(separate_runs_allow_for_drift),
    UNIT_TEST(a_slow_spell_on_either_side_neither_makes_a_slowdown_nor_hides_one),
    UNIT_TEST(a_few_fast_processes_do_not_pass_a_driver_that_is_mostly_slow),
    UNIT_TEST(like_is_compared_with_like),
    UNIT_TEST(exact_tests_match_the_tables),
    {0},
};
