/* The names that the results of a case can have, as far as that is known before it runs. */
#pragma once

#include "model/case.h"

/* Its own, and those of the checks that it is known to have. */
string_list result_names_of(struct pool *pool, const struct test_case *test);
/* Whether a name or pattern may mean the case or one of its checks. */
bool result_names_include(const struct test_case *test, const char *pattern);
/* Whether the pattern matches some name that starts with `parent` and a slash. */
bool pattern_reaches_below(const char *pattern, const char *parent);
