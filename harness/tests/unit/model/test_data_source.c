#include "model/data/source.h"

#include "base/rng.h"
#include "os/files.h"

#include "tests/unit/yaml_support.h"

static struct data_source source_of(struct reader *reader, const char *type, const char *text,
                                    uint64_t stream) {
    struct source_params params = {.expected = true, .stream = stream};
    CU_ASSERT(vector_type_parse(type, &params.type));
    return source_read(reader, parse(reader, text), &params);
}

struct request {
    const char *type, *text;
    size_t count;
    uint64_t seed, stream;
    bool *ignored;
};

static const void *generate(struct request request) {
    struct reader *reader = new_reader();
    struct data_source source = source_of(reader, request.type, request.text, request.stream);
    source_check_count(reader, &source, request.count);
    void *values = pool_alloc(test_pool, request.count, 16 * sizeof(double));
    CU_ASSERT(!reader->diag->errors &&
              source_generate(&source, request.seed, request.count, values, request.ignored));
    return values;
}

#define GENERATE(...) generate((struct request){__VA_ARGS__})
#define HOLDS(values, type, ...)                                                                   \
    (memcmp(values, (const type[]){__VA_ARGS__}, sizeof((const type[]){__VA_ARGS__})) == 0)

static bool refused(const char *type, const char *text, size_t count, const char *message) {
    struct reader *reader = new_reader();
    struct data_source source = source_of(reader, type, text, 0);
    source_check_count(reader, &source, count);
    return reported(reader, message);
}

static void padding_and_null_are_not_checked(void) {
    bool ignored[8];
    const void *values =
        GENERATE("int3", "[[1, null, 3], ['4', 5, 6]]", .count = 2, .ignored = ignored);
    CU_ASSERT(HOLDS(values, int32_t, 1, 0, 3, 0, 4, 5, 6, 0));
    CU_ASSERT(HOLDS(ignored, bool, 0, 1, 0, 1, 0, 0, 0, 1));
    struct data_source nothing = source_of(new_reader(), "int", "{fill: null}", 0);
    CU_ASSERT_FALSE(source_has_values(&nothing));
}

static void a_fill_repeats_and_a_range_counts_lanes(void) {
    CU_ASSERT(HOLDS(GENERATE("short", "{fill: [7, -8]}", .count = 3), int16_t, 7, -8, 7, 0));
    CU_ASSERT(HOLDS(GENERATE("uchar3", "{range: {}}", .count = 2), uint8_t, 0, 1, 2, 0, 3, 4, 5));
    CU_ASSERT(HOLDS(GENERATE("ulong", "{range: {start: 0xffffffffffffffff, step: -1}}", .count = 2),
                    uint64_t, UINT64_MAX, UINT64_MAX - 1));
    const float *halves = GENERATE("float", "{range: {start: -1, step: 0.5}}", .count = 4);
    CU_ASSERT(halves[0] == -1 && halves[1] == -0.5 && halves[3] == 0.5);
}

static void random_values_cover_their_bounds(void) {
    const int32_t *whole = GENERATE("int", "{random: {min: -1, max: 2}}", .count = 200);
    const float *real = GENERATE("float", "{random: {min: -4, max: -2}}", .count = 200);
    const int64_t *any = GENERATE("long", "{random: {}}", .count = 200);
    unsigned seen = 0, negative = 0, upper_half = 0;
    for (size_t i = 0; i < 200; i++) {
        CU_ASSERT_FATAL(whole[i] >= -1 && whole[i] <= 2 && real[i] >= -4 && real[i] <= -2);
        seen |= 1U << (unsigned)(whole[i] + 1) % 4;
        negative += any[i] < 0;
        upper_half += real[i] > -3;
    }
    CU_ASSERT_EQUAL(seen, 0xf);
    CU_ASSERT(negative > 60 && negative < 140 && upper_half > 60 && upper_half < 140);
}

static uint64_t first_random(const char *text, uint64_t seed, uint64_t stream) {
    return *(const uint64_t *)GENERATE("ulong", text, .count = 1, seed, stream);
}

static void random_values_follow_the_seeds(void) {
    const char *unnamed = "{random: {}}", *named = "{random: {seed: 1}}";
    CU_ASSERT_NOT_EQUAL(first_random(unnamed, 0, 0), first_random(unnamed, 0, 1));
    CU_ASSERT_NOT_EQUAL(first_random(unnamed, 0, 1), first_random(named, 0, 1));
    CU_ASSERT_NOT_EQUAL(first_random(named, 0, 0), first_random(named, 1, 0));
    CU_ASSERT_EQUAL(first_random(named, 5, 0), first_random(named, 5, 1));
    /* SplitMix64's first value from a state of zero: recorded runs rely on the sequence. */
    CU_ASSERT_EQUAL(rng_next(&(struct rng){0}), 0xe220a8397b1dcdaf);
}

static void a_file_is_the_bytes_of_device_memory(void) {
    const char *folder = folder_temporary(test_pool), *path = path_join(test_pool, folder, "x.bin");
    CU_ASSERT_FATAL(file_replace(path, "\1\0\0\2\3\0", 6));
    const char *text = pool_printf(test_pool, "{file: '%s'}", path);
    CU_ASSERT(HOLDS(GENERATE("ushort", text, .count = 3), uint16_t, 1, 0x200, 3));
    CU_ASSERT(refused("int", text, 1, "6 bytes"));
    CU_ASSERT(refused("int", pool_printf(test_pool, "{file: '%s'}", folder), 1, "not a file"));
}

static void wrong_data_is_explained(void) {
    CU_ASSERT(refused("uchar", "[1, 256]", 2, "1:5: error: '256' does not fit uchar"));
    CU_ASSERT(refused("int", "[1, 2]", 3, "holds 2 elements, but must hold 3"));
    CU_ASSERT(refused("int", "0", 3, "write {fill: VALUE}"));
    CU_ASSERT(refused("int2", "[1, 2, 3]", 1, "whole vectors of 2"));
    CU_ASSERT(refused("int", "[]", 1, "empty"));
    CU_ASSERT(refused("uchar", "{range: {}}", 257, "ends at 256"));
    CU_ASSERT(refused("int", "{random: {min: 2, max: 1}}", 1, "above max"));
    CU_ASSERT(refused("float", "{random: {max: inf}}", 1, "finite"));
    CU_ASSERT(refused("int", "{fil: 1}", 1, "did you mean 'fill'"));
    CU_ASSERT(refused("int", "{fill: 1, range: {}}", 1, "exactly one"));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(padding_and_null_are_not_checked),
    UNIT_TEST(a_fill_repeats_and_a_range_counts_lanes),
    UNIT_TEST(random_values_cover_their_bounds),
    UNIT_TEST(random_values_follow_the_seeds),
    UNIT_TEST(a_file_is_the_bytes_of_device_memory),
    UNIT_TEST(wrong_data_is_explained),
    {0},
};
