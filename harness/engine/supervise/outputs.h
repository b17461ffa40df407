/* A gate's comparison of the outputs that a case does not check, or that both sides get wrong. */
#pragma once

#include "engine/supervise/target.h"

/* Whether the case calls for it, given its results, and has not had it. */
bool outputs_are_due(const struct target *new, const struct test_case *test);
/* Adds the check CHECK_OF_OUTPUTS to the case, on `new` and on its old side. */
void outputs_compare(struct target *new, const struct test_case *test);
