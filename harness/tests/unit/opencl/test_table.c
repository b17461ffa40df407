/* That each row has the types of its prototype is checked where opencl/api.c is compiled. */
#include "tests/unit/unit.h"

#include "base/text.h"
#include "opencl/entry.h"
#include "opencl/queries.h"

static void every_list_has_a_count(void) {
    for (enum ocl_call call = OCL_NO_CALL + 1; call < OCL_CALL_COUNT; call++) {
        const struct ocl_entry *entry = &ocl_entries[call];
        CU_ASSERT(ocl_call_find(ocl_call_name((int)call)) == call);
        CU_ASSERT(entry->arity <= OCL_MOST_PARAMETERS);
        for (size_t i = 0; i < entry->arity; i++) {
            const struct ocl_parameter *parameter = &entry->parameters[i];
            size_t counter = ocl_parameter_index(entry, parameter->counter);
            bool counted = counter < entry->arity && entry->parameters[counter].role == ROLE_NUMBER;
            bool list = parameter->role >= ROLE_SIZES && parameter->role != ROLE_ERRCODE &&
                        parameter->role != ROLE_NEW_NUMBER;
            CU_ASSERT_EQUAL(list, counted || parameter->count || parameter->extent);
        }
    }
}

static void every_constant_is_found_by_name_and_by_value(void) {
    for (enum ocl_family family = 0; family < FAMILY_COUNT; family++) {
        for (const struct ocl_constant *known = ocl_families[family]; known->name; known++) {
            CU_ASSERT(ocl_constant_find(known->name)->value == known->value);
            CU_ASSERT(family == FAMILY_OTHER ||
                      text_equal(ocl_constant_name(family, known->value), known->name));
        }
    }
    for (const struct ocl_query *query = ocl_queries; query->name; query++)
        CU_ASSERT(ocl_constant_find(query->name)->value == query->code);
    CU_ASSERT_PTR_NULL(ocl_constant_find("CL_NO_SUCH_THING"));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(every_list_has_a_count),
    UNIT_TEST(every_constant_is_found_by_name_and_by_value),
    {0},
};
