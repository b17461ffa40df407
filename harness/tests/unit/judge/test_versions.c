#include "tests/unit/unit.h"

#include "judge/baseline/version.h"

static void parts_compare_as_numbers(void) {
    CU_ASSERT(version_in_range("3.10", ">3.9"));
    CU_ASSERT(version_in_range("535.054.03", "535.54"));
    CU_ASSERT_FALSE(version_in_range("10.0", "<9"));
}

static void a_bound_counts_only_as_far_as_it_is_written(void) {
    CU_ASSERT(version_in_range("7.1.2", "7"));
    CU_ASSERT(version_in_range("7.1.2", "<=7.1"));
    CU_ASSERT(version_in_range("7", "=7.0"));
    CU_ASSERT_FALSE(version_in_range("7.1.2", ">7.1"));
    CU_ASSERT_FALSE(version_in_range("7.0", "<7"));
    CU_ASSERT_FALSE(version_in_range("71", "7"));
}

static void every_bound_must_hold(void) {
    CU_ASSERT(version_in_range("3.1", ">=3.1 <7"));
    CU_ASSERT(version_in_range("6.9", ">= 3.1, < 7"));
    CU_ASSERT_FALSE(version_in_range("3.0", ">=3.1 <7"));
    CU_ASSERT_FALSE(version_in_range("7.0", ">=3.1 <7"));
}

static void real_drivers_versions_are_understood(void) {
    CU_ASSERT(version_in_range("3.1+debian", "3.1"));
    CU_ASSERT(version_in_range("2024.18.7.0.11_160000", ">=2022 <2025"));
    CU_ASSERT(version_in_range("3635.0 (HSA1.1,LC)", ">3600"));
    CU_ASSERT(version_in_range("Oclgrind 21.10", "21.10"));
}

static void a_version_with_no_number_is_in_no_range(void) {
    CU_ASSERT_FALSE(version_in_range("unknown", "<7"));
    CU_ASSERT_FALSE(version_in_range("", ">=0"));
}

static void malformed_ranges_are_refused(void) {
    static const char *const ranges[] = {"", ">", "new", "7.x", "7.", "=>7", "3-7", "<7 or >8"};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        CU_ASSERT_FALSE(version_range_is_valid(ranges[i]));
        CU_ASSERT_FALSE(version_in_range("7", ranges[i]));
    }
    CU_ASSERT(version_range_is_valid(">=3.1 <7"));
}

static void versions_have_an_order(void) {
    CU_ASSERT(version_order("3.9", "3.10+debian") < 0);
    CU_ASSERT(version_order("7.1.2", "7.1") > 0);
    CU_ASSERT(version_order("7.1", "7.1.2") < 0);
    CU_ASSERT(version_order("7.0", "v7") == 0);
    CU_ASSERT(version_is_past("7.0", ">=5 <7") && version_is_past("7.2", "7.1"));
    CU_ASSERT_FALSE(version_is_past("3.1", ">=5 <7") || version_is_past("7.1.2", "<=7.1"));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(parts_compare_as_numbers),
    UNIT_TEST(a_bound_counts_only_as_far_as_it_is_written),
    UNIT_TEST(every_bound_must_hold),
    UNIT_TEST(real_drivers_versions_are_understood),
    UNIT_TEST(a_version_with_no_number_is_in_no_range),
    UNIT_TEST(malformed_ranges_are_refused),
    UNIT_TEST(versions_have_an_order),
    {0},
};
