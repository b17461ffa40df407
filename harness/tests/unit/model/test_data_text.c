/* Data files that are text, or that look like it. */
#include "model/data/file.h"

#include "os/files.h"

#include "tests/unit/yaml_support.h"

struct sample {
    const char *text, *name, *type, *format;
    size_t count, size;
};

/* The values, parted by spaces, or else the refusal. */
static const char *outcome(struct sample sample) {
    struct vector_type type;
    CU_ASSERT(vector_type_parse(sample.type ? sample.type : "float", &type));
    struct data_file file = {.path = path_join(test_pool, folder_temporary(test_pool),
                                               sample.name ? sample.name : "x.csv"),
                             .format = sample.format,
                             .stated_count = sample.count};
    CU_ASSERT(
        file_replace(file.path, sample.text, sample.size ? sample.size : strlen(sample.text)));
    const char *fault = data_file_open(test_pool, &file, type, false);
    if (fault)
        return fault;
    void *values = pool_alloc(test_pool, file.count * type.stride, type.scalar->size);
    CU_ASSERT(data_file_load(&file, type, file.count, values));
    struct text all = {.pool = test_pool};
    for (size_t i = 0; i < file.count * type.stride; i++)
        text_add_item(&all, " ", "%Lg",
                      scalar_value(type.scalar, scalar_load(type.scalar, values, i)));
    return text_string(&all);
}

#define READS(values, ...)                                                                         \
    CU_ASSERT_STRING_EQUAL(outcome((struct sample){.text = __VA_ARGS__}), values)
#define REFUSED(cause, ...)                                                                        \
    CU_ASSERT(strstr(outcome((struct sample){.text = __VA_ARGS__}), cause) != NULL)

static void every_form_gives_the_same_values_under_any_name(void) {
    const char *const *forms =
        NAMES("1.0e+00\n2.5e+00\n-3.0e+00\n4.0e+00\n", "1,2.5,-3,4", "1, 2.5,\r\n-3, 4,\r\n",
              "\ufeff1;2.5\r-3;4", "a;b\n1;2,5\n-3;4\n;\n", "x\ty\n1\t2,5\n-3\t4\n",
              "# from a run\n\n  1  2.5 # two\n -3  4\n", "\"t, s\",\xb5m\n\"1\",\"2.5\"\n-3,4\n",
              "[1, 2.5, -3, 4]", "[\r\n\t[1,2.5],\r\n\t[-3,4]\r\n]", "{\"x\":[1,2.5,-3,4]}");
    for (; *forms; forms++)
        for (const char *const *name = NAMES("x.CSV", "x.txt", "x.bin", "x"); *name; name++)
            READS("1 2.5 -3 4", *forms, .name = *name, .count = strstr(*forms, "t, s") ? 4 : 0);
    READS("1 2",
          "\xff\xfe"
          "1\0\n\0"
          "2\0",
          .name = "x.dat", .size = 8);
    READS("nan -inf", "[NaN, -Infinity]");
    READS("1 2 3 0 4 5 6 0", "1 2 3\n4 5 6\n", .type = "int3");
}

static void a_mistake_is_refused_at_its_line(void) {
    REFUSED("x.csv:2: a value is missing", "1,2,3\n4,,6\n");
    REFUSED("x.csv:3: '1.5' does not fit int", "n\n1\n1.5\n", .type = "int");
    REFUSED("x.csv:2: '#N/A'", "1\n#N/A\n3\n");
    REFUSED("x.csv:1: 'NA'", "NA\n2\n3\n");
    REFUSED("x.csv:1: '1.O'", "1.O\n2\n3\n");
    REFUSED("x.csv:2: 'null'", "[1,\nnull]");
    REFUSED("x.csv:1: an object", "{\"shape\": [1], \"data\": [2]}");
    REFUSED("without the index", ",a\n0,1.5\n1,2.5\n");
    REFUSED("decimals or thousands", "1,500;2\n");
    REFUSED("holds no numbers", "Not Found!!\n", .name = "x.bin");
    REFUSED("'300' does not fit uchar", "1 2 300\n", .name = "x.bin", .type = "uchar");
    REFUSED("named as text", "1\0\n\0", .size = 4);
    REFUSED("compressed", "\x1f\x8b\x08\x08", .name = "x.csv.gz");
}

static void a_stated_count_settles_a_doubt(void) {
    const char *const doubts[][3] = {
        {"1,5\n2,5\n", "x.csv:1: a comma could mark decimals", "1 5 2 5"},
        {"1 2 3\n4\n", "x.csv:2: this row is not as long", "1 2 3 4"},
        {"1,000,2,3\n", "could mark thousands", "1 0 2 3"},
        {"0\n1.5\n2.5\n3.5\n", "pandas", "0 1.5 2.5 3.5"}};
    for (size_t i = 0; i < COUNT_OF(doubts); i++) {
        REFUSED(doubts[i][1], doubts[i][0]);
        REFUSED(doubts[i][1], doubts[i][0], .count = 2);
        READS(doubts[i][2], doubts[i][0], .count = 4);
    }
}

static void bytes_stay_bytes(void) {
    READS("97 98 10", "ab\n", .name = "x.txt", .type = "uchar");
    READS("49 50 51 52", "1234", .name = "x.txt", .type = "uchar");
    READS("49 50 51 52", "1234", .name = "x.bin", .type = "uchar");
    READS("1234", "1234", .name = "x.txt", .type = "int");
    READS("0.9 0.9", "fff?fff?", .name = "x.bin");
    REFUSED("2 numbers or 3 characters", "1 2", .type = "uchar", .count = 3);
    READS("49 32 50", "1 2", .type = "uchar", .format = "raw");
    READS("1 2", "1 2", .type = "uchar", .format = "numbers");
    READS("1 2", "1 2", .type = "uchar", .count = 2);
    REFUSED("one number or raw bytes", "1234", .name = "x.bin");
}

static void a_pointer_is_never_data(void) {
    const char *pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 12\n";
    for (const char *const *name = NAMES("x.npy", "x.bin", "x.csv", "x.npz"); *name; name++) {
        REFUSED("git lfs pull", pointer, .name = *name);
        REFUSED("git lfs pull", pointer, .name = *name, .type = "uchar", .format = "raw");
    }
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(every_form_gives_the_same_values_under_any_name),
    UNIT_TEST(a_mistake_is_refused_at_its_line),
    UNIT_TEST(a_stated_count_settles_a_doubt),
    UNIT_TEST(bytes_stay_bytes),
    UNIT_TEST(a_pointer_is_never_data),
    {0},
};
