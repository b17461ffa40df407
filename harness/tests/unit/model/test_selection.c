/* Which recorded files a run's selection holds, wherever its project was and is. */
#include "model/selection.h"

#include "tests/unit/yaml_support.h"

static struct selection selecting(const char *root) {
    struct selection selection = {0};
    LIST_PUSH(test_pool, selection.origins, root);
    return selection;
}

static bool holds(const char *root, const char *origin) {
    struct selection selection = selecting(root);
    return selection_holds_origin(&selection, origin);
}

static void the_top_of_the_project_does_not_count(void) {
    CU_ASSERT(holds("/p/./cases", "./cases/a.yaml") && holds("/p/.", "./a.yaml"));
    CU_ASSERT(holds("/p/./cases", "/p/cases/a.yaml") && holds("/p/.", "/p/a.yaml"));
    CU_ASSERT(!holds("/p/./cases", "./other/a.yaml") && !holds("/p/.", "/pq/a.yaml"));
    struct selection selection = selecting("/p/./cases");
    CU_ASSERT_STRING_EQUAL(selection_path_of(test_pool, &selection, "./cases/a.yaml"),
                           "/p/cases/a.yaml");
}

static const char *earlier(const char *root, const char *was, const char *now) {
    struct selection selection = selecting(root);
    string_list origins = {0};
    selection_follow_move(test_pool, &selection, was, now, &origins);
    return text_join(test_pool, &origins, " ");
}

static void a_case_in_both_runs_shows_where_the_project_was(void) {
    CU_ASSERT_STRING_EQUAL(earlier("./c", "/old/c/a.yaml", "./c/a.yaml"), "/old/c");
    CU_ASSERT_STRING_EQUAL(earlier("/p/.", "./old/c/a.yaml", "./c/a.yaml"), "./old");
    CU_ASSERT_STRING_EQUAL(earlier("/new/c", "/old/c/a.yaml", "/new/c/a.yaml"), "/old/c");
    CU_ASSERT_STRING_EQUAL(earlier("/new/a.yaml", "./a.yaml", "/new/a.yaml"), "./a.yaml");
    CU_ASSERT_STRING_EQUAL(earlier("./y", "./x/a.yaml", "./y/a.yaml"), "");
    CU_ASSERT_STRING_EQUAL(earlier(".", "@suite/a.yaml", "./a.yaml"), "");
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(the_top_of_the_project_does_not_count),
    UNIT_TEST(a_case_in_both_runs_shows_where_the_project_was),
    {0},
};
