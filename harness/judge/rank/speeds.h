/* How fast each version is, as a share of the best on the same device of the same machine. */
#pragma once

#include "judge/rank/ranking.h"

/* For a family that has its cells. */
void rank_fill_speeds(struct rank_family *family);
