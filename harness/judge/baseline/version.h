/* Ranges of driver versions, such as ">=3.1 <7". */
#pragma once

#include "base/pool.h"

bool version_range_is_valid(const char *range);
/* Versions compare by their first run of dotted numbers, and only as far as the bound is
 * written: 7.1.2 is within "7", "=7.1" and "<=7.1". One with no number is in no range. */
bool version_in_range(const char *version, const char *range);
/* Whether it is later than all that the range holds. */
bool version_is_past(const char *version, const char *range);
/* Below zero if `a` is the earlier. */
int version_order(const char *a, const char *b);
/* Its first run of dotted numbers, or NULL. */
const char *version_number(struct pool *pool, const char *version);
