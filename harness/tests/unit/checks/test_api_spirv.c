#include "checks/probes/api/spirv.h"
#include "tests/unit/unit.h"

#include <string.h>

static void encodes_the_header_ids_and_strings(void) {
    struct spirv_module module = spirv_assemble(test_pool,
                                                "OpEntryPoint Kernel %k \"main\" ; a comment\n\n"
                                                "%uint = OpTypeInt 32 0\n"
                                                "%five = OpConstant %uint 5\n",
                                                120);
    /* A string of four letters takes a second word for its NUL. */
    const uint32_t expected[] = {0x07230203, 0x00010200, 0, 4,  0, 0x0005000f, 6, 1, 0x6e69616d,
                                 0,          0x00040015, 2, 32, 0, 0x0004002b, 2, 3, 5};
    CU_ASSERT_PTR_NULL(module.error);
    CU_ASSERT_EQUAL_FATAL(module.words.count, COUNT_OF(expected));
    CU_ASSERT_EQUAL(memcmp(module.words.items, expected, sizeof expected), 0);
}

static void encodes_masks_raw_words_and_extended_instructions(void) {
    struct spirv_module module = spirv_assemble(test_pool,
                                                "OpStore %p %x Volatile|Aligned !8\n"
                                                "%r = OpExtInst %t %std u_mad_hi\n",
                                                100);
    const uint32_t expected[] = {0x0005003e, 1, 2, 3, 8, 0x0005000c, 3, 4, 5, 204};
    CU_ASSERT_EQUAL_FATAL(module.words.count, 5 + COUNT_OF(expected));
    CU_ASSERT_EQUAL(memcmp(module.words.items + 5, expected, sizeof expected), 0);
}

static void names_what_it_does_not_know(void) {
    CU_ASSERT_STRING_EQUAL(spirv_assemble(test_pool, "OpFly", 100).error,
                           "unknown instruction 'OpFly'");
    CU_ASSERT_STRING_EQUAL(spirv_assemble(test_pool, "OpCapability Wings", 100).error,
                           "unknown operand 'Wings'");
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(encodes_the_header_ids_and_strings),
    UNIT_TEST(encodes_masks_raw_words_and_extended_instructions),
    UNIT_TEST(names_what_it_does_not_know),
    {0},
};
