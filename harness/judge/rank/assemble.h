/* Sorts the runs' devices into families, versions and columns, and ranks them. */
#pragma once

#include "judge/rank/ranking.h"

/* A run is evidence for a case only if it had the case in the form that `cases` has. */
const struct ranking *rank_runs(struct pool *pool, const rank_entrant_list *entrants,
                                const rank_case_list *cases);
