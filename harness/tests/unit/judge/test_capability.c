#include "tests/unit/unit.h"

#include "base/text.h"
#include "judge/capability.h"

/* JSON, with ' for ". */
static const struct device_info *device(const char *fields) {
    char *text = pool_printf(test_pool, "{%s}", fields);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    return codec_decode_new((struct decoder){.pool = test_pool}, &device_layout,
                            json_owned(test_pool, json_loads(text, 0, NULL)));
}

static const char *lost(const char *old, const char *now, bool side_by_side) {
    struct text names = {.pool = test_pool};
    loss_list losses = capability_losses(test_pool, device(old), device(now), side_by_side);
    LIST_EACH (loss, losses)
        text_add_item(&names, " ", "%s", loss->name + strlen("capability/"));
    return text_string(&names);
}

static void names_that_are_gone_are_lost_and_new_ones_are_not(void) {
    CU_ASSERT_STRING_EQUAL(
        lost("'extensions':['a','b','b'],'features':['f'],'abilities':['spir-v']",
             "'extensions':['a','c'],'features':[],'abilities':[]", true),
        "extension/b feature/f ability/spir-v");
    CU_ASSERT_STRING_EQUAL(lost("", "'extensions':['a'],'limits':{'x':1}", true), "");
}

static void a_format_is_lost_with_any_of_its_uses(void) {
    static const char old[] = "'images':true,'image_formats':{'r-float':'208','rg-float':'8'}";
    static const char now[] = "'images':true,'image_formats':{'r-float':'28','rg-float':'fff'}";
    CU_ASSERT_STRING_EQUAL(lost(old, now, true), "image-format/r-float");
    CU_ASSERT(text_ends_with(
        capability_losses(test_pool, device(old), device(now), true).items[0].message,
        "r-float (write: 2d)"));
}

static void a_limit_may_fall_by_a_tenth(void) {
    CU_ASSERT_STRING_EQUAL(lost("'limits':{'a':100,'b':100}", "'limits':{'a':90,'b':89}", false),
                           "limit/b");
}

static void the_hosts_memory_is_no_loss_between_separate_runs(void) {
    static const char old[] = "'limits':{'global_mem_size':800,'max_mem_alloc_size':200,"
                              "'image2d_max_width':64,'local_mem_size':32}";
    static const char limits[] =
        "'images':true,'limits':{'global_mem_size':400,"
        "'max_mem_alloc_size':50,'image2d_max_width':32,'local_mem_size':16}";
    static const char all[] = "limit/global_mem_size limit/max_mem_alloc_size "
                              "limit/image2d_max_width limit/local_mem_size";
    const char *pocl = pool_printf(test_pool, "'type':'cpu','family':'pocl',%s", limits);
    CU_ASSERT_STRING_EQUAL(lost(old, pocl, false), "limit/local_mem_size");
    CU_ASSERT_STRING_EQUAL(lost(old, pocl, true), all);
    CU_ASSERT_STRING_EQUAL(
        lost(old, pool_printf(test_pool, "'host_memory':true,%s", limits), false),
        "limit/image2d_max_width limit/local_mem_size");
    CU_ASSERT_STRING_EQUAL(lost(old, pool_printf(test_pool, "'type':'gpu',%s", limits), false),
                           all);
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(names_that_are_gone_are_lost_and_new_ones_are_not),
    UNIT_TEST(a_format_is_lost_with_any_of_its_uses),
    UNIT_TEST(a_limit_may_fall_by_a_tenth),
    UNIT_TEST(the_hosts_memory_is_no_loss_between_separate_runs),
    {0},
};
