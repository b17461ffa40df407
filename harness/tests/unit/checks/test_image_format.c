#include "checks/probes/images/format.h"

#include "tests/unit/unit.h"

#include <math.h>

static struct pixel_format format_of(cl_channel_order order, cl_channel_type type) {
    struct pixel_format format;
    CU_ASSERT_FATAL(format_find((cl_image_format){order, type}, &format));
    return format;
}

static bool reads_as(struct allowed_color color, float r, float g, float b, float a) {
    return allowed_has(color.lanes[0], r) && allowed_has(color.lanes[1], g) &&
           allowed_has(color.lanes[2], b) && allowed_has(color.lanes[3], a);
}

static struct allowed_channel read_red(cl_channel_order order, cl_channel_type type,
                                       uint32_t pixel) {
    return format_read(format_of(order, type), &pixel).lanes[0];
}

static bool may_store(cl_channel_type type, double value, uint32_t pixel) {
    struct stored_channel wrong;
    return format_check_write(format_of(CL_R, type), (double[4]){value}, &pixel, &wrong);
}

static void channels_go_to_their_lanes(void) {
    const uint8_t pixel[] = {1, 2, 3, 4};
    CU_ASSERT(reads_as(format_read(format_of(CL_BGRA, CL_UNSIGNED_INT8), pixel), 3, 2, 1, 4));
    CU_ASSERT(reads_as(format_read(format_of(CL_ARGB, CL_UNSIGNED_INT8), pixel), 2, 3, 4, 1));
    CU_ASSERT(reads_as(format_read(format_of(CL_RA, CL_UNSIGNED_INT8), pixel), 1, 0, 0, 2));
    CU_ASSERT(reads_as(format_read(format_of(CL_RG, CL_UNSIGNED_INT8), pixel), 1, 2, 0, 1));
    CU_ASSERT(reads_as(format_read(format_of(CL_LUMINANCE, CL_FLOAT), &(float){7}), 7, 7, 7, 1));
    CU_ASSERT(reads_as(format_read(format_of(CL_INTENSITY, CL_FLOAT), &(float){7}), 7, 7, 7, 7));
    CU_ASSERT_FALSE(format_find((cl_image_format){0x4076, CL_FLOAT}, &(struct pixel_format){0}));
}

static void packed_channels_start_at_the_top(void) {
    struct pixel_format rgb565 = format_of(CL_RGB, CL_UNORM_SHORT_565);
    CU_ASSERT_EQUAL(format_pixel_bytes(rgb565), 2);
    CU_ASSERT(reads_as(format_read(rgb565, &(uint16_t){0xf800 | 21 << 5}), 1, 1 / 3.0F, 0, 1));
    CU_ASSERT(reads_as(
        format_read(format_of(CL_RGBx, CL_UNORM_INT_101010), &(uint32_t){0xc00003ff}), 0, 0, 1, 1));
    CU_ASSERT(
        reads_as(format_read(format_of(CL_RGBA, CL_UNORM_INT_101010_2), &(uint32_t){0xffc00001}), 1,
                 0, 0, 1 / 3.0F));
}

static void borders_depend_on_the_order(void) {
    CU_ASSERT(reads_as(format_border(format_of(CL_R, CL_FLOAT)), 0, 0, 0, 1));
    CU_ASSERT(reads_as(format_border(format_of(CL_LUMINANCE, CL_FLOAT)), 0, 0, 0, 1));
    CU_ASSERT(reads_as(format_border(format_of(CL_Rx, CL_FLOAT)), 0, 0, 0, 0));
    CU_ASSERT(reads_as(format_border(format_of(CL_INTENSITY, CL_FLOAT)), 0, 0, 0, 0));
}

static void reads_have_the_stated_precision(void) {
    /* 0.2F is 0.2 ULP above 51/255. */
    struct allowed_channel fifth = read_red(CL_R, CL_UNORM_INT8, 51);
    CU_ASSERT(allowed_has(fifth, 0.2F + 0x1p-26F) && allowed_has(fifth, 0.2F - 0x1p-26F));
    CU_ASSERT_FALSE(allowed_has(fifth, 0.2F + 0x1p-25F) || allowed_has(fifth, 0.2F - 0x1p-25F));
    CU_ASSERT_FALSE(allowed_has(read_red(CL_R, CL_UNORM_INT8, 255), nextafterf(1, 0)));
    CU_ASSERT(allowed_has(read_red(CL_R, CL_SNORM_INT8, 0x80), -1));
    CU_ASSERT(allowed_has(read_red(CL_R, CL_SIGNED_INT16, 0xfffe), -2));
    CU_ASSERT(allowed_has(read_red(CL_sRGBA, CL_UNORM_INT8, 128), 0.2159));
    CU_ASSERT_FALSE(allowed_has(read_red(CL_sRGBA, CL_UNORM_INT8, 128), 0.2195));
    CU_ASSERT(allowed_has(read_red(CL_R, CL_FLOAT, 1), 0));
    CU_ASSERT_FALSE(allowed_has(read_red(CL_R, CL_HALF_FLOAT, 1), 0));
    CU_ASSERT_FALSE(allowed_has(read_red(CL_R, CL_FLOAT, 0x80000000), 0));
}

static void integer_writes_round_and_saturate(void) {
    CU_ASSERT(may_store(CL_UNORM_INT8, 0.5, 127) && may_store(CL_UNORM_INT8, 0.5, 128));
    CU_ASSERT_FALSE(may_store(CL_UNORM_INT8, 0.25, 63));
    CU_ASSERT(may_store(CL_UNORM_INT8, 9, 255) && may_store(CL_UNORM_INT8, NAN, 0));
    CU_ASSERT(may_store(CL_SNORM_INT8, -2, 0x80) && may_store(CL_SNORM_INT8, -2, 0x81));
    CU_ASSERT_FALSE(may_store(CL_SNORM_INT8, -1, 0x80));
    CU_ASSERT(may_store(CL_SIGNED_INT8, -129, 0x80) && may_store(CL_UNSIGNED_INT16, 65536, 0xffff));
    CU_ASSERT_FALSE(may_store(CL_UNSIGNED_INT8, 256, 0));
}

static void half_writes_round_to_nearest_or_zero(void) {
    CU_ASSERT(may_store(CL_HALF_FLOAT, 0x1.006p0, 0x3c02));
    CU_ASSERT(may_store(CL_HALF_FLOAT, 0x1.006p0, 0x3c01));
    CU_ASSERT_FALSE(may_store(CL_HALF_FLOAT, 0x1.002p0, 0x3c01));
    CU_ASSERT(may_store(CL_HALF_FLOAT, 1e9, 0x7c00) && may_store(CL_HALF_FLOAT, 1e9, 0x7bff));
    CU_ASSERT_FALSE(may_store(CL_HALF_FLOAT, INFINITY, 0x7bff));
    CU_ASSERT(may_store(CL_HALF_FLOAT, 0x1p-24, 1) && may_store(CL_HALF_FLOAT, 0x1p-24, 0));
    CU_ASSERT(may_store(CL_HALF_FLOAT, NAN, 0xfe01));
    CU_ASSERT_FALSE(may_store(CL_HALF_FLOAT, NAN, 0x7c00));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(channels_go_to_their_lanes),
    UNIT_TEST(packed_channels_start_at_the_top),
    UNIT_TEST(borders_depend_on_the_order),
    UNIT_TEST(reads_have_the_stated_precision),
    UNIT_TEST(integer_writes_round_and_saturate),
    UNIT_TEST(half_writes_round_to_nearest_or_zero),
    {0},
};
