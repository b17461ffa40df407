/* Reads the value of an arg_in or arg_out line. */
#pragma once

#include "checks/kinds/piglit/words.h"

/* Adds the value of an arg_in or arg_out line to the test. */
void piglit_read_argument(struct piglit_reader *at, struct piglit_test *test, const char *value,
                          bool out);

/* NULL when the test has none. */
const struct piglit_argument *piglit_find_argument(const struct piglit_test *test, cl_uint index,
                                                   bool out);
