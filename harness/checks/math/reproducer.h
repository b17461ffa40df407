/* A case file that holds just some failing inputs of a survey, with the lanes that were beside
 * them.
 */
#pragma once

#include "checks/math/survey.h"

const char *reproducer_case_file(struct pool *pool, const struct math_survey *survey,
                                 const struct math_example *const *examples, size_t count);
