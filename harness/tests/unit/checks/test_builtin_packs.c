/* The path from chosen operands to findings, with the host in the device's place. */
#include "tests/unit/unit.h"

#include "base/text.h"
#include "checks/probes/language/function.h"
#include "checks/probes/language/pack.h"
#include "checks/probes/language/vector_transfer.h"
#include "checks/probes/language/verify.h"

static struct input_plan plan;

static struct form_data filled(const struct form_check *check, size_t values) {
    plan = inputs_plan(test_pool, 1);
    struct form_data data = pack_compose(test_pool, check, 1, values).forms.items[0];
    CU_ASSERT_FATAL(inputs_fill(&plan, &data));
    return data;
}

static struct form_data filled_function(const char *name, const struct scalar_type *type,
                                        size_t width, size_t values) {
    struct form_check check = {0};
    function_add_forms(test_pool, function_find(name, type), type, width, &check);
    return filled(&check, values);
}

static struct form_findings verify(const struct form_data *data) {
    return verify_forms(test_pool, &plan, data, 1);
}

static void a_kernel_that_writes_nothing_is_wrong_everywhere(void) {
    struct form_data data = filled_function("add", SCALAR(FLOAT), 3, 1024);
    struct form_findings found = verify(&data);
    CU_ASSERT(found.checked >= 1024);
    CU_ASSERT_EQUAL(found.wrong, found.checked);
}

static void one_wrong_lane_is_named_with_its_inputs(void) {
    struct form_data data = filled_function("xor", SCALAR(UCHAR), 4, 1024);
    for (size_t i = 0; i < 4 * data.items; i++)
        data.results[i] = data.operands[0][i] ^ data.operands[1][i];
    CU_ASSERT_EQUAL(verify(&data).wrong, 0);
    data.results[1] = 9;
    struct form_findings found = verify(&data);
    CU_ASSERT_EQUAL_FATAL(found.wrong, 1);
    CU_ASSERT_STRING_EQUAL(found.examples.items[0],
                           "xor(uchar4, uchar4) of 1 (0x01), 0 (0x00): expected 1 (0x01), "
                           "got 9 (0x09) in work-item 0, lane 1");
}

static void a_store_past_its_end_is_found(void) {
    struct form_check check = {0};
    transfer_add_form(test_pool, &(struct vector_transfer){.kind = VSTORE, .type = SCALAR(UCHAR)},
                      3, SPACE_GLOBAL, &check);
    struct form_data data = filled(&check, 128);
    for (size_t i = 0; i < data.items; i++)
        memcpy(data.results + 1 + 6 * i, data.operands[0] + 4 * i, 3);
    CU_ASSERT_EQUAL(verify(&data).wrong, 0);
    data.results[1 + 3] = 0;
    CU_ASSERT_EQUAL(verify(&data).wrong, 1);
}

static void undefined_operands_are_never_chosen(void) {
    struct form_data data = filled_function("divide", SCALAR(UCHAR), 16, 4096);
    CU_ASSERT_PTR_NULL(memchr(data.operands[1], 0, 16 * data.items));
}

static void small_types_get_every_input_when_there_is_room(void) {
    struct form_data data = filled_function("hadd", SCALAR(CHAR), 1, 65536);
    bool *seen = POOL_ARRAY(test_pool, bool, 65536);
    for (size_t i = 0; i < data.items; i++)
        seen[data.operands[0][i] << 8 | data.operands[1][i]] = true;
    CU_ASSERT_PTR_NULL(memchr(seen, false, 65536));
}

/* Covers the functions of rare extensions too, which most runs skip. */
static void every_overload_has_operands(void) {
    plan = inputs_plan(test_pool, 1);
    for (const char *const *name = function_names(test_pool); *name; name++) {
        for (const struct scalar_type *type = scalar_types; type < scalar_types + TYPE_COUNT;
             type++) {
            const struct language_function *function = function_find(*name, type);
            struct form_check check = {0};
            for (size_t width = 1; function && width <= 4; width += 3)
                function_add_forms(test_pool, function, type, width, &check);
            CU_ASSERT(!function || check.forms.count);
            struct pack pack = pack_compose(test_pool, &check, 1, 128);
            LIST_EACH (data, pack.forms)
                CU_ASSERT(inputs_fill(&plan, data));
        }
    }
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(a_kernel_that_writes_nothing_is_wrong_everywhere),
    UNIT_TEST(one_wrong_lane_is_named_with_its_inputs),
    UNIT_TEST(a_store_past_its_end_is_found),
    UNIT_TEST(undefined_operands_are_never_chosen),
    UNIT_TEST(small_types_get_every_input_when_there_is_room),
    UNIT_TEST(every_overload_has_operands),
    {0},
};
