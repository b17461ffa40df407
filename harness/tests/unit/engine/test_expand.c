/* From a case as written to the cases it stands for, and their hashes. */
#include "engine/suite/expand.h"

#include "engine/suite/case.h"

#include "tests/unit/yaml_support.h"

static const char *expanded(const char *text) {
    struct reader *reader = new_reader();
    node_list bodies = expand_matrix(reader, parse(reader, text));
    CU_ASSERT_EQUAL(reader->diag->errors, 0);
    return node_emit(test_pool, node_new_collection(test_pool, NULL, NODE_LIST, &bodies));
}

static bool refused(const char *text, const char *message) {
    struct reader *reader = new_reader();
    expand_matrix(reader, parse(reader, text));
    return reported(reader, message);
}

static void the_last_axis_varies_fastest(void) {
    CU_ASSERT_STRING_EQUAL(expanded("{name: 'a/$t${n}x', matrix: {t: [int, long], n: ['', 2]}}"),
                           "- {name: a/intx}\n- {name: a/int2x}\n"
                           "- {name: a/longx}\n- {name: a/long2x}\n");
}

static void a_plain_name_gets_the_values_appended(void) {
    CU_ASSERT_STRING_EQUAL(expanded("{name: a, o: $o, matrix: {o: ['', -cl-mad-enable -w]}}"),
                           "- {name: a/none, o: \"\"}\n"
                           "- {name: a/cl-mad-enable-w, o: -cl-mad-enable -w}\n");
}

static void a_value_may_be_a_mapping_or_a_list(void) {
    CU_ASSERT_STRING_EQUAL(
        expanded("{name: a, x: '${r.data}', matrix: {r: [{t: int, data: [1]}]}}"),
        "- name: a/int\n  x: [1]\n");
}

static void dollars_are_special_only_with_a_matrix(void) {
    CU_ASSERT_STRING_EQUAL(expanded("{name: $$x$t, matrix: {t: [1]}}"), "- {name: $x1}\n");
    CU_ASSERT_STRING_EQUAL(expanded("{name: $$x}"), "- {name: $$x}\n");
}

static void a_wrong_matrix_is_explained(void) {
    CU_ASSERT(refused("{name: $tpye, matrix: {type: [1]}}", "did you mean 'type'"));
    CU_ASSERT(refused("{name: a, matrix: {t: [1, 2]}}", "never uses ${t}"));
    CU_ASSERT(refused("{name: $t, matrix: {t: []}}", "one or more values"));
    CU_ASSERT(refused("{name: '${t', matrix: {t: [1]}}", "write $$"));
    CU_ASSERT(refused("{name: '${t.x}', matrix: {t: [{y: 1}]}}", "no field 'x'"));
    CU_ASSERT(refused("{name: a$t, matrix: {t: [[1]]}}", "cannot stand inside text"));
    CU_ASSERT(refused("{matrix: {a: &n [0, 1, 2, 3, 4, 5, 6], b: *n, c: *n, d: *n, e: *n, f: *n}}",
                      "limit of 100,000"));
}

static const char *sized(const char *text, enum tier tier) {
    struct reader *reader = new_reader();
    return node_emit(test_pool, expand_tiers(reader, parse(reader, text), tier));
}

static void a_tier_takes_the_nearest_size_below_it(void) {
    const char *text = "{a: {smoke: 1, exhaustive: 3}, b: {nightly: 2}}";
    CU_ASSERT_STRING_EQUAL(sized(text, TIER_SMOKE), "{a: 1, b: 2}\n");
    CU_ASSERT_STRING_EQUAL(sized(text, TIER_NIGHTLY), "{a: 1, b: 2}\n");
    CU_ASSERT_STRING_EQUAL(sized(text, TIER_EXHAUSTIVE), "{a: 3, b: 2}\n");
}

static uint64_t hash_of(const char *keys) {
    struct reader *reader = new_reader();
    const struct test_case *test = case_read(
        reader, parse(reader, pool_printf(test_pool, "{expect_build: success, %s}", keys)));
    CU_ASSERT_EQUAL(reader->diag->errors, 0);
    return test ? test->hash : 0;
}

static void the_hash_covers_what_decides_the_result(void) {
    uint64_t hash = hash_of("name: a, source: x, options: y");
    CU_ASSERT_EQUAL(hash, hash_of("options: 'y', source: x, name: b, description: c, timeout: 1s"));
    CU_ASSERT_NOT_EQUAL(hash, hash_of("name: a, source: y, options: x"));
    CU_ASSERT_NOT_EQUAL(hash, hash_of("name: a, source: x, options: y, requires: {opencl: 2.0}"));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(the_last_axis_varies_fastest),
    UNIT_TEST(a_plain_name_gets_the_values_appended),
    UNIT_TEST(a_value_may_be_a_mapping_or_a_list),
    UNIT_TEST(dollars_are_special_only_with_a_matrix),
    UNIT_TEST(a_wrong_matrix_is_explained),
    UNIT_TEST(a_tier_takes_the_nearest_size_below_it),
    UNIT_TEST(the_hash_covers_what_decides_the_result),
    {0},
};
