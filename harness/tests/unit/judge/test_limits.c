#include "judge/limits.h"

#include "base/text.h"
#include "tests/unit/unit.h"

static const struct facts *facts(double seconds, const char *kernel, size_t group,
                                 size_t private_bytes) {
    struct facts *made = POOL_NEW(test_pool, struct facts);
    made->build_s = number_if_finite(seconds);
    LIST_PUSH(test_pool, made->kernels,
              (struct kernel_limits){kernel, group, .private_bytes = private_bytes});
    return made;
}

static const char *drift_to(const struct facts *now) {
    return limits_drift(test_pool, facts(0.5, "k", 256, 16), now);
}

static void what_got_worse_is_described(void) {
    CU_ASSERT(text_equal(drift_to(facts(0.5, "k", 128, 32)),
                         "the work-group limit of k shrank from 256 to 128; "
                         "the private memory of k grew from 16 to 32 bytes"));
    CU_ASSERT(text_equal(
        limits_lost_kernels(test_pool, facts(0.5, "k", 256, 16), facts(0.5, "other", 256, 16)),
        "the kernel k is gone"));
    const char *slower = drift_to(facts(3, "k", 256, 16));
    CU_ASSERT(slower && strstr(slower, "the build took 3"));
}

static void gains_noise_and_other_facts_are_not(void) {
    CU_ASSERT_PTR_NULL(drift_to(facts(0.1, "k", 512, 0)));
    CU_ASSERT_PTR_NULL(drift_to(facts(2, "k", 256, 16)));
    CU_ASSERT_PTR_NULL(limits_drift(test_pool, facts(10, "k", 1, 0), facts(20, "k", 1, 0)));
    CU_ASSERT_PTR_NULL(drift_to(POOL_NEW(test_pool, struct facts)));
    CU_ASSERT_PTR_NULL(
        limits_drift(test_pool, POOL_NEW(test_pool, struct facts), facts(1, "k", 1, 0)));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(what_got_worse_is_described),
    UNIT_TEST(gains_noise_and_other_facts_are_not),
    {0},
};
