/* Scripts that make no OpenCL call, so that no driver is needed. */
#include "base/text.h"
#include "checks/probes/api/script/callbacks.h"
#include "checks/probes/api/script/helpers.h"
#include "opencl/c/runtime.h"
#include "tests/unit/unit.h"

/* Reading errors come back as STATUS_ERROR. */
static struct job_outcome outcome_of(const char *text) {
    struct diag diag = {.pool = test_pool};
    struct reader reader = {test_pool, &diag, "test"};
    definition_list definitions = script_read_definitions(&reader, NULL);
    const struct term *script =
        script_read(&reader, node_new_scalar(test_pool, NULL, text), &definitions);
    if (diag.messages.count)
        return (struct job_outcome){.status = STATUS_ERROR, .message = diag.messages.items[0]};
    struct job job = {.pool = test_pool,
                      .device = &(struct ocl_device){.version = 110, .extensions = ""}};
    script_evaluate(&(struct script_run){.job = &job}, script);
    pool_free(job.of_case.pool);
    return job.of_case;
}

static bool passes(const char *text) {
    return outcome_of(text).status == STATUS_PASS;
}

static bool ends(const char *text, enum status status, const char *message) {
    struct job_outcome outcome = outcome_of(text);
    return outcome.status == status && strstr(outcome.message, message);
}

static void computes(void) {
    CU_ASSERT(passes("expect 2 + 3 * 4 == 14; expect 10 - 3 - 2 == 5; expect -7 < 1 << 4"));
    CU_ASSERT(passes("expect 6 & 3 == 2 expect 1 || 1 / 0 expect !(0 && 1 / 0)"));
    CU_ASSERT(passes("sum = 0; for (i, 5) if (i % 2) { sum = sum + i } expect sum == 4"));
    CU_ASSERT(passes("expect range(3, 5, -2) == uints(5, 3, 1); expect [4, 9][1] == 9"));
    CU_ASSERT(passes("expect missing(\"a b c\", \"c;a\") == \"b\" // a comment"));
    CU_ASSERT(passes("expect repeated(\"b a b\") == \"b\"; expect version_of(0xc00000) == 300"));
}

static void explains_a_wrong_claim(void) {
    CU_ASSERT(ends("x = 3; expect x >= 4", STATUS_FAIL, "x >= 4, but the left is 3"));
    CU_ASSERT(ends("expect uints(1, 2) == uints(1, 3)", STATUS_FAIL, "element 1 is 2, not 3"));
    CU_ASSERT(ends("expect uints(1) == uints(1, 0)", STATUS_FAIL, "the right is [1, 0]"));
    CU_ASSERT(ends("expect [1][1]", STATUS_FAIL, "only 1 element"));
}

static void skips_what_the_device_lacks(void) {
    CU_ASSERT(ends("require images; expect 0", STATUS_SKIP, "requires images"));
    CU_ASSERT(ends("clRetainDevice(device)", STATUS_SKIP, "OpenCL 1.2 for clRetainDevice"));
    CU_ASSERT(ends("clMemFreeINTEL(NULL, NULL)", STATUS_SKIP, "cl_intel_unified_shared_memory"));
    CU_ASSERT(ends("device.CL_DEVICE_PIPE_SUPPORT", STATUS_SKIP, "OpenCL 3.0"));
}

static void reports_a_wrong_script(void) {
    CU_ASSERT(ends("clFinsh(queue)", STATUS_ERROR, "did you mean 'clFinish'"));
    CU_ASSERT(ends("clFinish(queue, 1)", STATUS_ERROR, "takes 1 argument"));
    CU_ASSERT(ends("expect x == 1", STATUS_ERROR, "unknown name 'x'"));
    CU_ASSERT(ends("expect (1", STATUS_ERROR, "expected ')'"));
    CU_ASSERT(ends("x = \"open", STATUS_ERROR, "no closing quote"));
    CU_ASSERT(ends("count(3)", STATUS_ERROR, "wrong kind"));
    CU_ASSERT(ends(" ", STATUS_ERROR, "empty"));
    char deep[200] = "";
    CU_ASSERT(ends(memset(deep, '(', sizeof deep - 1), STATUS_ERROR, "nested too deeply"));
}

/* So that a helper added to scripts cannot be forgotten in the C files. */
static void every_helper_has_its_formula(void) {
    const struct helper *tables[] = {data_helpers, memory_helpers, object_helpers};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const struct helper *helper = tables[i]; helper->name; helper++)
            CU_ASSERT(helper->formula
                          ? text_equal(helper->name, "pick") ||
                                c_runtime_defines(test_pool, helper->formula)
                          : text_has_word("source options word callback spirv", helper->name));
    for (int kind = 0; kind <= CALLBACK_SVM_FREE; kind++)
        CU_ASSERT(c_runtime_defines(test_pool, script_callbacks[kind].name));
}

static void reaches_memory_by_address(void) {
    CU_ASSERT(passes("h = host_memory(9); poke(h + 1, pattern(8, 5, 0, 2));"
                     "must_hold(h + 4, pattern(5, 5, 1, 2)); must_hold(h, pattern(1, 0))"));
    CU_ASSERT(passes("expect pattern(1, 7, 3, 0, 2)[0] == (pattern(4, 7)[3] + 2) % 256"));
    CU_ASSERT(ends("must_hold(bytes(4), pattern(4, 0, 0, 0, 1))", STATUS_FAIL, "4 of 4 elements"));
    CU_ASSERT(ends("poke(bytes(4), bytes(5))", STATUS_ERROR, "past an array"));
    CU_ASSERT(ends("must_hold(NULL, bytes(5))", STATUS_ERROR, "NULL"));
    CU_ASSERT(ends("host_memory(1 << 60)", STATUS_SKIP, "room"));
}

static void runs_statements_together(void) {
    CU_ASSERT(passes("n = 0; together { for (i, 9) n = n + 1 together { n = n + 10 n = n + 20 } }"
                     "expect n == 39"));
    CU_ASSERT(ends("together { pause() expect 1 == 2 }", STATUS_FAIL, "1 == 2"));
    CU_ASSERT(passes("together = 3; expect together == 3"));
}

static void knows_constants_and_queries(void) {
    CU_ASSERT(passes("expect CL_INVALID_VALUE == -30; expect CL_DEVICE_TYPE == 0x1000"));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(computes),
    UNIT_TEST(explains_a_wrong_claim),
    UNIT_TEST(skips_what_the_device_lacks),
    UNIT_TEST(reports_a_wrong_script),
    UNIT_TEST(every_helper_has_its_formula),
    UNIT_TEST(reaches_memory_by_address),
    UNIT_TEST(runs_statements_together),
    UNIT_TEST(knows_constants_and_queries),
    {0},
};
