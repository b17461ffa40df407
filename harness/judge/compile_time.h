/* The time that a generated kernel took to compile, held against the old side's. */
#pragma once

#include "model/facts.h"

/* In words, if it has become far longer; or else NULL. */
const char *compile_time_regression(struct pool *pool, const struct facts *before,
                                    const struct facts *now);
