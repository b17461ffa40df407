/* Groups failures by what is left of their kernels after shrinking. */
#pragma once

#include "checks/probes/generated/tree.h"

/* The notable constructs that a kernel has, sorted. */
string_list gen_constructs(struct pool *pool, const struct gen_kernel *kernel);
/* Shrinking seldom gets everything out, so it is enough that one list holds all of the other, if
 * that has more than what most kernels have. */
bool gen_constructs_agree(const string_list *one, const string_list *other);
