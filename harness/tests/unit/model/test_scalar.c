#include "model/data/scalar.h"

#include "tests/unit/unit.h"

#include <math.h>

static bool parses(const struct scalar_type *type, const char *text, uint64_t wanted) {
    uint64_t bits = ~wanted;
    return !scalar_parse(type, text, &bits) && bits == wanted;
}

static bool refused(const struct scalar_type *type, const char *text, const char *cause) {
    uint64_t bits;
    const char *fault = scalar_parse(type, text, &bits);
    return fault && strstr(fault, cause);
}

static void integers_stay_exact(void) {
    CU_ASSERT(parses(SCALAR(ULONG), "18446744073709551615", UINT64_MAX));
    CU_ASSERT(parses(SCALAR(ULONG), "0xfffffffffffffffe", UINT64_MAX - 1));
    CU_ASSERT(parses(SCALAR(LONG), "9007199254740993", 0x20000000000001));
    CU_ASSERT(parses(SCALAR(LONG), "-9223372036854775808", 0x8000000000000000));
    CU_ASSERT(parses(SCALAR(CHAR), "-0x80", 0x80) && parses(SCALAR(SHORT), "-1", 0xffff));
    CU_ASSERT(parses(SCALAR(INT), "+010", 10) && parses(SCALAR(UINT), "1e3", 1000));
}

static void integers_must_fit(void) {
    CU_ASSERT(refused(SCALAR(UCHAR), "256", "range") && refused(SCALAR(CHAR), "-129", "range"));
    CU_ASSERT(refused(SCALAR(UINT), "-1", "range") && refused(SCALAR(INT), "0x80000000", "range"));
    CU_ASSERT(refused(SCALAR(ULONG), "18446744073709551616", "range"));
    CU_ASSERT(refused(SCALAR(LONG), "-9223372036854775809", "range"));
    CU_ASSERT(refused(SCALAR(INT), "1.5", "whole") && refused(SCALAR(INT), "nan", "whole"));
}

static void floats_take_every_spelling(void) {
    CU_ASSERT(parses(SCALAR(FLOAT), "0.1", 0x3dcccccd) && parses(SCALAR(FLOAT), ".5", 0x3f000000));
    CU_ASSERT(parses(SCALAR(FLOAT), "-0.0", 0x80000000) && parses(SCALAR(FLOAT), "0x1p-149", 1));
    CU_ASSERT(parses(SCALAR(FLOAT), "inf", 0x7f800000) && parses(SCALAR(HALF), "-.inf", 0xfc00));
    CU_ASSERT(parses(SCALAR(FLOAT), "nan", 0x7fc00000) && parses(SCALAR(HALF), ".NaN", 0x7e00));
    CU_ASSERT(parses(SCALAR(DOUBLE), "0x1.0000001p0", 0x3ff0000001000000));
    CU_ASSERT(parses(SCALAR(DOUBLE), "4.9406564584124654e-324", 1));
    CU_ASSERT(parses(SCALAR(FLOAT), "3.40282347e38", 0x7f7fffff));
}

static void floats_round_once(void) {
    /* Just above a tie, by less than a long double can hold. */
    CU_ASSERT(parses(SCALAR(FLOAT), "0x1.000001000000000000001p0", 0x3f800001));
    CU_ASSERT(parses(SCALAR(DOUBLE), "0x1.000000000000080000001p0", 0x3ff0000000000001));
    CU_ASSERT(parses(SCALAR(HALF), "0x1.002p0", 0x3c00) &&
              parses(SCALAR(HALF), "0x1.006p0", 0x3c02));
    CU_ASSERT(parses(SCALAR(HALF), "65519", 0x7bff) && parses(SCALAR(HALF), "0x1.ffep-15", 0x0400));
}

static void floats_must_fit(void) {
    CU_ASSERT(refused(SCALAR(FLOAT), "1e39", "range") && refused(SCALAR(HALF), "65520", "range"));
    CU_ASSERT(refused(SCALAR(DOUBLE), "1e99999", "range"));
    CU_ASSERT(refused(SCALAR(FLOAT), "1e-46", "zero") && refused(SCALAR(HALF), "1e-8", "zero"));
    static const char *const bad[] = {"", "-", "--1", " 1", "1,5", "1_000", "1.0f", "0x", "one"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        CU_ASSERT(refused(SCALAR(FLOAT), bad[i], "not a number"));
}

static void every_half_survives_the_round_trip(void) {
    size_t changed = 0;
    for (uint64_t bits = 0; bits <= 0xffff; bits++) {
        long double value = scalar_value(SCALAR(HALF), bits);
        changed += (bits & 0x7fff) > 0x7c00 ? !isnan(value)
                                            : scalar_from_value(SCALAR(HALF), value) != bits;
    }
    CU_ASSERT_EQUAL(changed, 0);
    CU_ASSERT(scalar_value(SCALAR(HALF), 1) == 0x1p-24);
    CU_ASSERT(scalar_value(SCALAR(HALF), 0xfbff) == -65504);
}

static void values_print_in_decimal_and_hex(void) {
    CU_ASSERT_STRING_EQUAL(scalar_format(test_pool, SCALAR(CHAR), 0xff), "-1 (0xff)");
    CU_ASSERT_STRING_EQUAL(scalar_format(test_pool, SCALAR(FLOAT), 0x3f800001),
                           "1.00000012 (0x3f800001)");
    CU_ASSERT_STRING_EQUAL(scalar_format(test_pool, SCALAR(ULONG), UINT64_MAX),
                           "18446744073709551615 (0xffffffffffffffff)");
}

static void vectors_of_three_take_the_room_of_four(void) {
    struct vector_type type = {0};
    CU_ASSERT(vector_type_parse("uchar3", &type));
    CU_ASSERT(type.scalar == SCALAR(UCHAR) && type.width == 3 && type.stride == 4);
    CU_ASSERT(vector_type_parse("double16", &type) && type.stride == 16);
    CU_ASSERT(!vector_type_parse("float5", &type) && !vector_type_parse("integer", &type));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(integers_stay_exact),
    UNIT_TEST(integers_must_fit),
    UNIT_TEST(floats_take_every_spelling),
    UNIT_TEST(floats_round_once),
    UNIT_TEST(floats_must_fit),
    UNIT_TEST(every_half_survives_the_round_trip),
    UNIT_TEST(values_print_in_decimal_and_hex),
    UNIT_TEST(vectors_of_three_take_the_room_of_four),
    {0},
};
