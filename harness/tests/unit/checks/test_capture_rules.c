/* What a replay lets through, and what it does not. */
#include "checks/kinds/capture/difference.h"

#include "checks/kinds/capture/pictures.h"
#include "checks/kinds/capture/timeline.h"
#include "tests/unit/unit.h"

#include <math.h>

enum { COUNT = 1000000 };

static struct output_pair pair_of(const void *expected, const void *actual, size_t bytes,
                                  const char *type) {
    return (struct output_pair){
        pool_alloc(test_pool, bytes, 1), expected, actual, bytes, type, .traits.floats = true};
}

static size_t wrong_in(struct output_pair pair) {
    return difference_of(&pair).wrong;
}

static void one_gross_float_among_a_million_rounded_ones_is_found(void) {
    float *expected = POOL_ARRAY(test_pool, float, COUNT),
          *actual = POOL_ARRAY(test_pool, float, COUNT);
    for (int i = 0; i < COUNT; i++) {
        expected[i] = sinf((float)i);
        actual[i] = expected[i] * 1.0002f + 1e-7f;
    }
    for (const char *const *type = (const char *[]){"float4", "uchar", "Particle", NULL}; *type;
         type++) {
        CU_ASSERT_EQUAL(wrong_in(pair_of(expected, actual, 4 * COUNT, *type)), 0);
        float kept = actual[777];
        actual[777] += 0.1f;
        CU_ASSERT_EQUAL(wrong_in(pair_of(expected, actual, 4 * COUNT, *type)), 1);
        actual[777] = kept;
    }
}

static void a_large_value_does_not_hide_a_small_one_that_is_wrong(void) {
    const float expected[] = {1, 2, 3, 1e9f, 3.4e38f}, actual[] = {1, 2.5f, 3, 1e9f, 3.4e38f};
    const float not_a_number[] = {1, NAN, 3, 1e9f, 3.4e38f};
    CU_ASSERT_EQUAL(wrong_in(pair_of(expected, actual, sizeof expected, "float")), 1);
    CU_ASSERT_EQUAL(wrong_in(pair_of(expected, not_a_number, sizeof expected, "float")), 1);
}

static void integers_are_exact_unless_narrow_and_rounded_from_floats(void) {
    const int expected[] = {5, 6, 7, 8}, actual[] = {5, 6, 8, 8};
    CU_ASSERT_EQUAL(wrong_in(pair_of(expected, actual, sizeof actual, "int")), 1);
    CU_ASSERT_EQUAL(wrong_in(pair_of(expected, actual, sizeof actual, "Particle")), 1);
    struct output_pair pixels = pair_of(expected, actual, sizeof actual, "uchar");
    CU_ASSERT_EQUAL(wrong_in(pixels), 0);
    pixels.traits.floats = false;
    CU_ASSERT_EQUAL(wrong_in(pixels), 1);
}

static void converted_integers_may_be_noisy_but_not_wrong_alone(void) {
    const int expected[] = {8, 900, 2000, 3000}, noisy[] = {9, 902, 2003, 2999},
              one[] = {8, 901, 2000, 3000}, scaled[] = {8, 918, 2040, 3060},
              amid_noise[] = {9, 901, 2009, 3001};
    struct output_pair pair = pair_of(expected, noisy, sizeof expected, "int");
    CU_ASSERT_EQUAL(wrong_in(pair), 4);
    pair.traits.converts = true;
    CU_ASSERT_EQUAL(wrong_in(pair), 0);
    pair.actual = one;
    CU_ASSERT_EQUAL(wrong_in(pair), 1);
    pair.actual = scaled;
    CU_ASSERT_EQUAL(wrong_in(pair), 3);
    pair.actual = amid_noise;
    CU_ASSERT_EQUAL(wrong_in(pair), 1);
}

static void a_dark_picture_is_not_taken_for_floats(void) {
    const unsigned char expected[] = {60, 61, 62, 63, 64, 65, 66, 65},
                        actual[] = {200, 61, 62, 63, 64, 65, 66, 65};
    CU_ASSERT_EQUAL(wrong_in(pair_of(expected, actual, sizeof actual, "uchar")), 1);
}

static void order_is_free_only_where_an_atomic_decides_it(void) {
    const int expected[] = {5, 6, 7, 8}, shuffled[] = {8, 6, 5, 7}, other[] = {8, 6, 5, 5};
    struct output_pair pair = pair_of(expected, shuffled, sizeof expected, "int");
    CU_ASSERT_EQUAL(wrong_in(pair), 3);
    pair.traits.ordered = true;
    CU_ASSERT(!wrong_in(pair) && difference_of(&pair).reordered);
    pair.actual = other;
    CU_ASSERT(wrong_in(pair) > 0);
}

static void outliers_are_a_share_of_the_values(void) {
    const int expected[] = {5, 6, 7, 8}, actual[] = {5, 99, 7, 8};
    struct output_pair pair = pair_of(expected, actual, sizeof actual, "int");
    pair.tolerance = &(struct kernel_tolerance){.outliers = 0.25};
    CU_ASSERT_EQUAL(wrong_in(pair), 0);
    pair.tolerance = &(struct kernel_tolerance){.outliers = 0.2};
    CU_ASSERT_EQUAL(wrong_in(pair), 1);
}

static void a_kernel_has_the_traits_of_what_it_uses(void) {
    const char *code = "#define NEXT(n) atomic_inc(n)\n"
                       "typedef struct { float x; } Point;\n"
                       "int take(global int *n) { return NEXT(n); }\n"
                       "kernel void append(global int *n) { n[take(n)] = 1; }\n"
                       "kernel void tally(global int *n) { if (*n == 1) atomic_add(n, 2); }\n"
                       "kernel void move(global Point *p) { p[0] = p[1]; }\n";
    struct kernel_traits append = traits_of_source(code, "append"),
                         tally = traits_of_source(code, "tally");
    struct kernel_traits move = traits_of_source(code, "move"),
                         unknown = traits_of_source(code, "pasted");
    CU_ASSERT(append.ordered && !append.floats);
    CU_ASSERT(tally.atomics && !tally.ordered && !tally.floats);
    CU_ASSERT(move.floats && !move.atomics);
    CU_ASSERT(unknown.floats && unknown.ordered);
    CU_ASSERT_STRING_EQUAL(traits_resolve_type(test_pool, "typedef unsigned char u8;", "u8"),
                           "uchar");
}

static void one_wrong_pixel_shows_in_a_smaller_picture(void) {
    unsigned char expected[2][192] = {{200}}, actual[2][192] = {{200}};
    actual[1][3] = 1;
    struct replay_object image = {
        .sort = REPLAY_IMAGE, .image.pixel_bytes = 1, .region = {192, 2, 1}};
    string_list lines = text_split(
        test_pool, pictures_of(test_pool, &image, SCALAR(UCHAR), expected, actual), "\n");
    CU_ASSERT_FATAL(lines.count == 4);
    CU_ASSERT_STRING_EQUAL(lines.items[0], "96 1");
    CU_ASSERT(text_starts_with(lines.items[1], "ff0000") &&
              text_starts_with(lines.items[3], "00ff00"));
}

static void a_long_stream_has_a_short_timeline(void) {
    struct stream_timeline timeline = {{.pool = test_pool}, .total = 1001};
    for (size_t i = 1; i <= timeline.total; i++)
        timeline_add(&timeline, i, i == 2 ? "long" : "short", i == 2 ? 10 : 1, 2);
    string_list lines = text_split(test_pool, text_string(&timeline.lines), "\n");
    CU_ASSERT_FATAL(lines.count == 334);
    CU_ASSERT_STRING_EQUAL(lines.items[0], "1 12 6 long");
    CU_ASSERT_STRING_EQUAL(lines.items[333], "1000 2 4 short");
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(one_gross_float_among_a_million_rounded_ones_is_found),
    UNIT_TEST(a_large_value_does_not_hide_a_small_one_that_is_wrong),
    UNIT_TEST(integers_are_exact_unless_narrow_and_rounded_from_floats),
    UNIT_TEST(converted_integers_may_be_noisy_but_not_wrong_alone),
    UNIT_TEST(a_dark_picture_is_not_taken_for_floats),
    UNIT_TEST(order_is_free_only_where_an_atomic_decides_it),
    UNIT_TEST(outliers_are_a_share_of_the_values),
    UNIT_TEST(a_kernel_has_the_traits_of_what_it_uses),
    UNIT_TEST(one_wrong_pixel_shows_in_a_smaller_picture),
    UNIT_TEST(a_long_stream_has_a_short_timeline),
    {0},
};
