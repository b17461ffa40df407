#include "checks/probes/images/sampler.h"

#include "tests/unit/unit.h"

static float texels[] = {10, 20, 30, 40, 50, 60, 70, 80};

static struct host_image image_of(size_t axes, bool array, size_t width, size_t height) {
    struct host_image image = {.axes = axes,
                               .array = array,
                               .size = {width, height, COUNT_OF(texels) / width / height},
                               .pixels = (unsigned char *)texels};
    format_find((cl_image_format){CL_R, CL_FLOAT}, &image.format);
    return image;
}

/* Whether red may be `value`, and may not be 2 away from it. */
static bool gives(struct host_image image, struct sampler_mode mode, float x, float y, float z,
                  double value) {
    struct allowed_channel red = sampler_read(&image, &mode, (float[]){x, y, z}).lanes[0];
    return allowed_has(red, value) && !allowed_has(red, value + 2) && !allowed_has(red, value - 2);
}

static struct sampler_mode mode_of(cl_addressing_mode addressing, bool normalized, bool linear) {
    return (struct sampler_mode){"", addressing, normalized, linear, false};
}

static void nearest_follows_the_addressing_mode(void) {
    struct host_image line = image_of(1, false, 8, 1);
    CU_ASSERT(gives(line, mode_of(CL_ADDRESS_NONE, false, false), 2, 0, 0, 30));
    CU_ASSERT(gives(line, mode_of(CL_ADDRESS_CLAMP_TO_EDGE, false, false), 99, 0, 0, 80));
    CU_ASSERT(gives(line, mode_of(CL_ADDRESS_CLAMP, false, false), -0.01F, 0, 0, 0));
    CU_ASSERT(gives(line, mode_of(CL_ADDRESS_CLAMP, true, false), 0.99F, 0, 0, 80));
    CU_ASSERT(gives(line, mode_of(CL_ADDRESS_REPEAT, true, false), -1.2F, 0, 0, 70));
    CU_ASSERT(gives(line, mode_of(CL_ADDRESS_MIRRORED_REPEAT, true, false), 1.2F, 0, 0, 70));
    CU_ASSERT(gives(line, mode_of(CL_ADDRESS_MIRRORED_REPEAT, true, false), -0.2F, 0, 0, 20));
}

static void linear_blends_across_each_kind_of_edge(void) {
    struct host_image line = image_of(1, false, 8, 1), cube = image_of(3, false, 2, 2);
    CU_ASSERT(gives(line, mode_of(CL_ADDRESS_CLAMP_TO_EDGE, false, true), 0.25F, 0, 0, 10));
    CU_ASSERT(gives(line, mode_of(CL_ADDRESS_CLAMP, false, true), 8.25F, 0, 0, 20));
    CU_ASSERT(gives(line, mode_of(CL_ADDRESS_REPEAT, true, true), 1, 0, 0, 45));
    CU_ASSERT(gives(line, mode_of(CL_ADDRESS_MIRRORED_REPEAT, true, true), 1, 0, 0, 80));
    CU_ASSERT(gives(cube, mode_of(CL_ADDRESS_NONE, false, true), 1, 0.75F, 1.25F, 50));
}

static void layers_round_to_even_and_clamp(void) {
    struct host_image array = image_of(1, true, 2, 4);
    struct sampler_mode mode = mode_of(CL_ADDRESS_CLAMP, true, true);
    CU_ASSERT(gives(array, mode, 0.25F, 0.5F, 0, 10));
    CU_ASSERT(gives(array, mode, 0.25F, 1.5F, 0, 50));
    CU_ASSERT(gives(array, mode, 0.25F, 9, 0, 70));
}

static void unaddressed_coordinates_stay_inside(void) {
    struct host_image line = image_of(1, false, 8, 1);
    struct rng rng = {1};
    for (int i = 0; i < 1000; i++) {
        struct sampler_mode mode = mode_of(CL_ADDRESS_NONE, false, i % 2);
        float at[3];
        sampler_make_coordinate(&line, &mode, &rng, at);
        CU_ASSERT(mode.linear ? at[0] > 0.5F && at[0] < 7.5F : at[0] >= 0 && at[0] < 8);
    }
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(nearest_follows_the_addressing_mode),
    UNIT_TEST(linear_blends_across_each_kind_of_edge),
    UNIT_TEST(layers_round_to_even_and_clamp),
    UNIT_TEST(unaddressed_coordinates_stay_inside),
    {0},
};
