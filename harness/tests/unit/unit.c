#include "tests/unit/unit.h"

#include <CUnit/Basic.h>

struct pool *test_pool;

static void set_up(void) {
    test_pool = pool_new();
}

static void tear_down(void) {
    pool_free(test_pool);
}

int main(int count, char **words) {
    if (count < 1 || CU_initialize_registry() != CUE_SUCCESS)
        return 2;
    CU_pSuite suite = CU_add_suite_with_setup_and_teardown(words[0], NULL, NULL, set_up, tear_down);
    for (const struct unit_test *test = unit_tests; test->name; test++)
        CU_add_test(suite, test->name, test->run);
    CU_basic_set_mode(CU_BRM_VERBOSE);
    CU_basic_run_tests();
    bool passed = CU_get_number_of_asserts() && !CU_get_number_of_failure_records();
    CU_cleanup_registry();
    return !passed;
}
