#include "tests/unit/unit.h"

#include "base/text.h"
#include "judge/curve.h"

enum { PROCESSES = 10, MIB = 1 << 20 };

/* `value` in the first `seen` processes, and 0 in the rest. */
static void add(struct result *result, const char *name, enum unit unit, double value,
                size_t seen) {
    struct metric metric = {.name = name, .unit = unit};
    for (size_t i = 0; i < PROCESSES; i++)
        LIST_PUSH(test_pool, metric.samples, i < seen ? value : 0);
    LIST_PUSH(test_pool, result->metrics, metric);
}

/* From `high` down to 1.3 GB/s past `cliff` MiB, which `seen` processes located. */
static const struct curve *write_curve(double high, double cliff, size_t seen) {
    struct result result = {0};
    for (int size = 64; size; size /= 2) {
        add(&result, pool_printf(test_pool, "write@%dMiB", size), UNIT_BYTES_PER_SECOND,
            size > cliff ? 1.3e9 : high, PROCESSES);
        if (size <= cliff && cliff < 2 * size)
            add(&result, pool_printf(test_pool, "write_cliff@%dMiB", size), UNIT_BYTES, cliff * MIB,
                seen);
    }
    return curves_of(test_pool, &result).items;
}

static const char *change(const struct curve *before, const struct curve *now) {
    const char *words = curve_cliff_change(test_pool, before, now);
    return words ? words : "none";
}

static void a_new_cliff_is_located(void) {
    CU_ASSERT_STRING_EQUAL(change(write_curve(4.2e9, 999, 0), write_curve(4.2e9, 21, 9)),
                           "a new cliff: write falls from 4.2 GB/s to 1.3 GB/s at 21 MiB");
}

static void a_cliff_that_moves_is_named_even_between_two_points(void) {
    const struct curve *before = write_curve(4.2e9, 28, 10);
    CU_ASSERT(
        text_starts_with(change(before, write_curve(4.2e9, 21, 10)), "a cliff moved from 28 MiB"));
    CU_ASSERT(text_ends_with(change(before, write_curve(4.2e9, 5, 10)), "at 5 MiB"));
    CU_ASSERT_STRING_EQUAL(change(before, write_curve(4.2e9, 27, 10)), "none");
}

static void a_cliff_that_few_processes_saw_is_noise(void) {
    CU_ASSERT_STRING_EQUAL(change(write_curve(4.2e9, 999, 0), write_curve(4.2e9, 21, 3)), "none");
    CU_ASSERT_STRING_EQUAL(change(write_curve(4.2e9, 21, 4), write_curve(4.2e9, 21, 9)), "none");
}

static void getting_faster_below_a_size_is_no_new_cliff(void) {
    CU_ASSERT_STRING_EQUAL(change(write_curve(1.3e9, 999, 0), write_curve(4.2e9, 21, 10)), "none");
}

static void the_crossover_is_where_the_device_wins_for_good(void) {
    const double host[] = {1, 4, 16, 64}, device[] = {9, 3, 20, 30};
    struct result result = {0};
    for (size_t i = 0; i < COUNT_OF(host); i++) {
        add(&result, pool_printf(test_pool, "host@%zuMiB", i + 1), UNIT_SECONDS, host[i],
            PROCESSES);
        add(&result, pool_printf(test_pool, "device@%zuMiB", i + 1), UNIT_SECONDS, device[i],
            PROCESSES);
        add(&result, pool_printf(test_pool, "far@%zuMiB", i + 1), UNIT_SECONDS, 99, PROCESSES);
    }
    curve_list curves = curves_of(test_pool, &result);
    CU_ASSERT_STRING_EQUAL(
        curves_remarks(test_pool, &curves),
        "device beats the host from 4 MiB; far does not beat the host, even at 4 MiB");
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(a_new_cliff_is_located),
    UNIT_TEST(a_cliff_that_moves_is_named_even_between_two_points),
    UNIT_TEST(a_cliff_that_few_processes_saw_is_noise),
    UNIT_TEST(getting_faster_below_a_size_is_no_new_cliff),
    UNIT_TEST(the_crossover_is_where_the_device_wins_for_good),
    {0},
};
