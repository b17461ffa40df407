#include "tests/unit/unit.h"

#include "judge/compile_time.h"

static bool regresses(double was, double is) {
    return compile_time_regression(test_pool, &(struct facts){.build_s = number_if_finite(was)},
                                   &(struct facts){.build_s = number_if_finite(is)});
}

static void only_a_far_longer_compile_counts(void) {
    CU_ASSERT(regresses(0.3, 12));
    CU_ASSERT_FALSE(regresses(12, 0.3));
    /* A cold cache against a warm one, and a slower host. */
    CU_ASSERT_FALSE(regresses(0.001, 4));
    CU_ASSERT_FALSE(regresses(4, 30));
}

static void a_recording_has_no_time_to_hold_against(void) {
    CU_ASSERT_PTR_NULL(compile_time_regression(test_pool, &(struct facts){0},
                                               &(struct facts){.build_s = number_if_finite(60)}));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(only_a_far_longer_compile_counts),
    UNIT_TEST(a_recording_has_no_time_to_hold_against),
    {0},
};
