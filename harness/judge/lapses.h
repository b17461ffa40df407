/* Holds one side's lapses against the other's; see model/facts.h. */
#pragma once

#include "model/facts.h"

/* In words, those that every try of `now` had and no try of `before`, or NULL. If they are
 * `weighed`, also those that were worse in every try than in any of `before`. */
const char *lapses_beyond(struct pool *pool, const struct facts *before, const struct facts *now,
                          bool weighed);
