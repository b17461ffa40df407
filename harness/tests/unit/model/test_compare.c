#include "model/data/compare.h"

#include "tests/unit/unit.h"

#include <math.h>

static const struct tolerance exact = {0}, loose = {1e30, 1e300, 1e30};

static bool floats_match(float expected, float actual, struct tolerance tolerance) {
    return compare_value(SCALAR(FLOAT), scalar_from_value(SCALAR(FLOAT), expected),
                         scalar_from_value(SCALAR(FLOAT), actual), tolerance);
}

static void exact_tells_the_zeros_apart(void) {
    CU_ASSERT(floats_match(-0.0F, -0.0F, exact));
    CU_ASSERT(!floats_match(0.0F, -0.0F, exact) && !floats_match(-0.0F, 0.0F, exact));
    CU_ASSERT(floats_match(0.0F, -0.0F, (struct tolerance){.ulp = 1}));
}

static void any_nan_matches_nan_and_nothing_else(void) {
    CU_ASSERT(compare_value(SCALAR(FLOAT), 0x7fc00000, 0xff800001, exact));
    CU_ASSERT(compare_value(SCALAR(HALF), 0x7e00, 0xfc01, exact));
    CU_ASSERT(!floats_match(NAN, 1, loose) && !floats_match(1, NAN, loose));
    CU_ASSERT(!floats_match(NAN, INFINITY, loose));
}

static void an_infinity_matches_only_itself(void) {
    CU_ASSERT(floats_match(INFINITY, INFINITY, exact));
    CU_ASSERT(!floats_match(INFINITY, -INFINITY, loose));
    CU_ASSERT(!floats_match(INFINITY, 0x1.fffffep127F, loose));
    CU_ASSERT(!floats_match(0x1.fffffep127F, INFINITY, loose));
}

static void ulp_counts_representable_values(void) {
    struct tolerance two = {.ulp = 2};
    CU_ASSERT(floats_match(1, 0x1.000004p0F, two) && !floats_match(1, 0x1.000006p0F, two));
    CU_ASSERT(floats_match(1, 0x1.fffffcp-1F, two) && !floats_match(1, 0x1.fffffap-1F, two));
    CU_ASSERT(floats_match(0x1p-149F, -0x1p-149F, two) && !floats_match(1, -1, two));
    CU_ASSERT(compare_ulp_distance(SCALAR(DOUBLE), 0x3ff0000000000000, 0x3ff0000000000003) == 3);
    CU_ASSERT(isinf(compare_ulp_distance(SCALAR(FLOAT), 0x7fc00000, 0)));
}

static void a_value_passes_within_any_one_bound(void) {
    struct tolerance both = {.absolute = 0.5, .relative = 0.25};
    CU_ASSERT(floats_match(0, -0.5F, both) && !floats_match(0, 0.75F, both));
    CU_ASSERT(floats_match(-8, -10, both) && !floats_match(-8, -10.5F, both));
    /* Relative to the expected value, not to the larger. */
    CU_ASSERT(!floats_match(6, 8, both) && floats_match(8, 6, both));
}

static void integers_do_not_wrap_or_lose_bits(void) {
    struct tolerance one = {.absolute = 1};
    CU_ASSERT(!compare_value(SCALAR(ULONG), UINT64_MAX, UINT64_MAX - 1, exact));
    CU_ASSERT(!compare_value(SCALAR(ULONG), UINT64_MAX, UINT64_MAX - 2, one));
    CU_ASSERT(compare_value(SCALAR(CHAR), 0, 0xff, one));
    CU_ASSERT(!compare_value(SCALAR(UCHAR), 0, 0xff, one));
}

static void arrays_count_what_differs(void) {
    int32_t expected[20] = {0}, actual[20];
    bool ignored[20] = {[3] = true};
    for (int i = 0; i < 20; i++)
        actual[i] = i < 2 ? 0 : i;
    struct mismatches found = compare_arrays(
        &(struct comparison){SCALAR(INT), expected, actual, COUNT_OF(actual), exact, ignored});
    CU_ASSERT(found.checked == 19 && found.wrong == 17 && found.worst_ulp == 19);
    CU_ASSERT(found.first[0] == 2 && found.first[1] == 4 && found.first[7] == 10);
}

static void poison_never_passes(void) {
    for (const struct scalar_type *type = scalar_types; type < scalar_types + TYPE_COUNT; type++) {
        struct tolerance near = {.ulp = 16};
        uint64_t usual = compare_poison(type, 0, near);
        const uint64_t expected[] = {0, usual, usual + 1, scalar_mask(type)};
        for (size_t i = 0; i < COUNT_OF(expected); i++)
            CU_ASSERT_FALSE(
                compare_value(type, expected[i], compare_poison(type, expected[i], near), near));
    }
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(exact_tells_the_zeros_apart),
    UNIT_TEST(any_nan_matches_nan_and_nothing_else),
    UNIT_TEST(an_infinity_matches_only_itself),
    UNIT_TEST(ulp_counts_representable_values),
    UNIT_TEST(a_value_passes_within_any_one_bound),
    UNIT_TEST(integers_do_not_wrap_or_lose_bits),
    UNIT_TEST(arrays_count_what_differs),
    UNIT_TEST(poison_never_passes),
    {0},
};
