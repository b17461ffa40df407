#include "engine/result_names.h"

#include "base/text.h"
#include "checks/kinds/capture/names.h"
#include "checks/kinds/capture/plan.h"
#include "checks/kinds/kind.h"
#include "model/result.h"
#include "model/selection.h"

static string_list checks_of_capture(struct pool *pool, const struct test_case *test) {
    struct reader reader = {pool, &(struct diag){.pool = pool}, test->file};
    const struct capture_plan *plan = kind_of(test->body)->read(&reader, test->body).data;
    string_list checks = {0};
    LIST_EACH (kernel, plan->outline.kernels)
        LIST_PUSH(pool, checks, (*kernel)->name);
    LIST_PUSH(pool, checks, CHECK_OF_PROGRAMS);
    LIST_PUSH(pool, checks, CHECK_OF_TRANSFERS);
    return checks;
}

string_list result_names_of(struct pool *pool, const struct test_case *test) {
    string_list names = {0}, checks = {0};
    if (node_get(test->body, "capture") && !node_get(test->body, "timing"))
        checks = checks_of_capture(pool, test);
    else
        LIST_PUSH(pool, checks, CHECK_OF_OUTPUTS);
    LIST_PUSH(pool, names, test->name);
    LIST_EACH (check, checks)
        LIST_PUSH(pool, names, pool_printf(pool, "%s/%s", test->name, *check));
    return names;
}

bool pattern_reaches_below(const char *pattern, const char *parent) {
    struct pool *pool = pool_new();
    const char *start = pool_printf(pool, "%s/", parent);
    bool reaches = false;
    for (const char *end = pattern; !reaches && (end = strpbrk(end, "/*?")); end++)
        reaches = name_matches(pool_strndup(pool, pattern, (size_t)(end - pattern) + 1), start);
    pool_free(pool);
    return reaches;
}

bool result_names_include(const struct test_case *test, const char *pattern) {
    if (name_matches(pattern, test->name))
        return true;
    if (!pattern_reaches_below(pattern, test->name))
        return false;
    /* These name their checks as they run. */
    for (const char *const *kind = NAMES("probe", "piglit", "external"); *kind; kind++)
        if (node_get(test->body, *kind))
            return true;
    struct pool *pool = pool_new();
    string_list names = result_names_of(pool, test);
    bool included = false;
    LIST_EACH (name, names)
        included = included || name_matches(pattern, *name);
    pool_free(pool);
    return included;
}
