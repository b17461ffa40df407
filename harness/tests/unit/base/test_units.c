#include "base/units.h"

#include "tests/unit/yaml_support.h"

#include <math.h>

static bool means(const char *text, double value, enum unit unit) {
    struct quantity quantity;
    return quantity_parse(text, &quantity) && quantity.unit == unit &&
           fabs(quantity.value - value) <= value * 1e-15;
}

static void quantities_are_held_in_base_units(void) {
    CU_ASSERT(means("500us", 5e-4, UNIT_SECONDS) && means("500 \u00b5s", 5e-4, UNIT_SECONDS));
    CU_ASSERT(means("1.5min", 90, UNIT_SECONDS) && means("2e3ms", 2, UNIT_SECONDS));
    CU_ASSERT(means("64MiB", 67108864, UNIT_BYTES) && means("64MB", 64e6, UNIT_BYTES));
    CU_ASSERT(means("4 GB/s", 4e9, UNIT_BYTES_PER_SECOND));
    CU_ASSERT(means("3GFLOPS", 3e9, UNIT_OPS_PER_SECOND));
    CU_ASSERT(means("10%", 0.1, UNIT_NONE) && means("1.5x", 1.5, UNIT_NONE));
}

static void what_is_no_quantity_is_refused(void) {
    struct quantity quantity;
    for (const char *const *bad = NAMES("", "ms", "-1s", "nans", "inf", "1,5s", "4Gb/s", "1s 2ms");
         *bad; bad++)
        CU_ASSERT_FALSE(quantity_parse(*bad, &quantity));
}

static void only_sizes_may_leave_out_their_unit(void) {
    struct reader *reader = new_reader();
    CU_ASSERT_EQUAL(read_bytes(reader, parse(reader, "4096"), 0), 4096);
    CU_ASSERT_EQUAL(read_bytes(reader, parse(reader, "1.5KiB"), 0), 1536);
    CU_ASSERT_EQUAL(read_bytes(reader, parse(reader, "8.2MB"), 0), 8200000);
    CU_ASSERT_EQUAL(reader->diag->errors, 0);
    read_bytes(reader, parse(reader, "1.5"), 0);
    read_quantity(reader, parse(reader, "30"), UNIT_SECONDS, 0);
    read_quantity(reader, parse(reader, "4GB"), UNIT_BYTES_PER_SECOND, 0);
    CU_ASSERT(reported(reader, "a whole number of bytes, found '1.5'"));
    CU_ASSERT(reported(reader, "a time such as 500us or 30s, found '30'"));
    CU_ASSERT(reported(reader, "a bandwidth such as 4GB/s, found '4GB'"));
}

static void quantities_print_with_three_digits(void) {
    CU_ASSERT_STRING_EQUAL(quantity_format(test_pool, 15.84e-6, UNIT_SECONDS), "15.8 us");
    CU_ASSERT_STRING_EQUAL(quantity_format(test_pool, 999.9e-6, UNIT_SECONDS), "1 ms");
    CU_ASSERT_STRING_EQUAL(quantity_format(test_pool, 5400, UNIT_SECONDS), "5400 s");
    CU_ASSERT_STRING_EQUAL(quantity_format(test_pool, 1010, UNIT_BYTES), "1010 B");
    CU_ASSERT_STRING_EQUAL(quantity_format(test_pool, 6.6e9, UNIT_BYTES_PER_SECOND), "6.6 GB/s");
    CU_ASSERT_STRING_EQUAL(quantity_format(test_pool, 1.25, UNIT_NONE), "1.25");
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(quantities_are_held_in_base_units),
    UNIT_TEST(what_is_no_quantity_is_refused),
    UNIT_TEST(only_sizes_may_leave_out_their_unit),
    UNIT_TEST(quantities_print_with_three_digits),
    {0},
};
