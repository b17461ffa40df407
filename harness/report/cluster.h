/* Findings that tell one story, so that a short report is not filled by a single cause. */
#pragma once

#include "report/wording.h"

/* The checks of one case that ended alike, or whatever lacks a result for the same reason. */
struct cluster {
    const struct finding *first;
    LIST(const struct finding *) others;
};

struct clusters {
    LIST(struct cluster *) list;
    size_t findings;
};

struct clusters clusters_of(struct pool *pool, const struct judgement *judgement, enum group group);
/* "14 in images, 3 in language". */
const char *clusters_by_area(struct pool *pool, const struct clusters *clusters);
/* "12 more: a, b, c, ...", or NULL when the first is alone. */
const char *cluster_others(struct pool *pool, const struct cluster *cluster);
