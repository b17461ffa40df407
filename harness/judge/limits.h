/* What a build-only case learnt of a program, held against what the old side learnt. */
#pragma once

#include "model/facts.h"

/* What got worse from one result's facts to the other's, in words; NULL when nothing did, or when
 * they are not those of a build.  */
const char *limits_drift(struct pool *pool, const struct facts *before, const struct facts *now);
/* Likewise, the kernels that the program no longer has. */
const char *limits_lost_kernels(struct pool *pool, const struct facts *before,
                                const struct facts *now);
