/* A night lasts from noon to noon in local time, so that runs on both sides of midnight share one.
 * It is named after its first day, and numbered by that day's distance from 1970. */
#pragma once

#include "base/pool.h"

#include <stdint.h>

int64_t night_of(int64_t time);
/* The seconds to add to a time so that its night begins at 00:00 UTC. */
int64_t night_shift(int64_t time);
/* As in 2030-01-31. */
const char *night_name(struct pool *pool, int64_t night);
bool night_parse(const char *name, int64_t *night);
/* As in 2030-01-31T22:00:00Z. */
const char *night_timestamp(struct pool *pool, int64_t time);
