#include "checks/probes/api/ndrange.h"
#include "tests/unit/unit.h"

/* 10 x 7 in groups of 4 x 3: the last column of groups is 2 wide and the last row 1 high. */
static const struct ndrange uneven = {2, {10, 7, 1}, {4, 3, 1}, {100, 200, 0}};

static void ids_include_the_offset_only_when_global(void) {
    size_t item = 4 * 10 + 6;
    CU_ASSERT_EQUAL(ndrange_value(&uneven, item, GLOBAL_ID, 0), 106);
    CU_ASSERT_EQUAL(ndrange_value(&uneven, item, GLOBAL_ID, 1), 204);
    CU_ASSERT_EQUAL(ndrange_value(&uneven, item, GROUP_ID, 0), 1);
    CU_ASSERT_EQUAL(ndrange_value(&uneven, item, LOCAL_ID, 0), 2);
    CU_ASSERT_EQUAL(ndrange_value(&uneven, item, LOCAL_ID, 1), 1);
    CU_ASSERT_EQUAL(ndrange_value(&uneven, item, GLOBAL_LINEAR_ID, 0), 46);
    CU_ASSERT_EQUAL(ndrange_value(&uneven, item, LOCAL_LINEAR_ID, 0), 6);
}

static void last_groups_take_what_is_left(void) {
    size_t item = 5 * 10 + 9;
    CU_ASSERT_EQUAL(ndrange_value(&uneven, item, NUM_GROUPS, 0), 3);
    CU_ASSERT_EQUAL(ndrange_value(&uneven, item, LOCAL_SIZE, 0), 2);
    CU_ASSERT_EQUAL(ndrange_value(&uneven, item, LOCAL_SIZE, 1), 3);
    CU_ASSERT_EQUAL(ndrange_value(&uneven, item, ENQUEUED_LOCAL_SIZE, 0), 4);
    CU_ASSERT_EQUAL(ndrange_value(&uneven, item, LOCAL_LINEAR_ID, 0), 2 * 2 + 1);
    CU_ASSERT_EQUAL(ndrange_value(&uneven, 69, LOCAL_SIZE, 1), 1);
}

static void other_dimensions_have_sizes_of_one_and_ids_of_zero(void) {
    for (uint64_t dimension = 2; dimension < 5; dimension++) {
        CU_ASSERT_EQUAL(ndrange_value(&uneven, 69, GLOBAL_SIZE, dimension), 1);
        CU_ASSERT_EQUAL(ndrange_value(&uneven, 69, LOCAL_SIZE, dimension), 1);
        CU_ASSERT_EQUAL(ndrange_value(&uneven, 69, NUM_GROUPS, dimension), 1);
        CU_ASSERT_EQUAL(ndrange_value(&uneven, 69, GLOBAL_ID, dimension), 0);
        CU_ASSERT_EQUAL(ndrange_value(&uneven, 69, GLOBAL_OFFSET, dimension), 0);
    }
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(ids_include_the_offset_only_when_global),
    UNIT_TEST(last_groups_take_what_is_left),
    UNIT_TEST(other_dimensions_have_sizes_of_one_and_ids_of_zero),
    {0},
};
