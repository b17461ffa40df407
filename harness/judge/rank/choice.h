/* Which version of a family to recommend. */
#pragma once

#include "judge/rank/ranking.h"

/* Judges each version of a family that has its cells, and picks the newest that passes. */
void rank_choose(struct pool *pool, struct rank_family *family, bool by_own_cases);
