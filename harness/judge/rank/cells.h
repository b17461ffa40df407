/* What each version made of each case. */
#pragma once

#include "judge/rank/ranking.h"

/* For a family that has its columns, and its rows without cells. */
void rank_fill_cells(struct pool *pool, struct rank_family *family);
