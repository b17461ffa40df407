/* Findings that tell one story, so that a short report is not filled by a single cause. */
#pragma once

#include "output/report/wording.h"

/* Findings of one device that look as if they had one cause. */
struct cluster {
    const struct finding *first;
    LIST(const struct finding *) others;
    /* What they have in common. */
    const char *symptom;
};

struct clusters {
    LIST(struct cluster *) list;
    size_t findings;
};

/* The largest first. */
struct clusters clusters_of(struct pool *pool, const struct judgement *judgement,
                            enum finding_group group);
/* "3 likely causes; 14 in images, 3 in language". */
const char *clusters_overview(struct pool *pool, const struct clusters *clusters);
/* "64 results in images: SIGSEGV in clEnqueueCopyImage"; for one alone, its name and message. */
const char *cluster_title(struct pool *pool, const struct cluster *cluster);
/* "12 more: a, b, c, ...", or NULL when the first is alone. */
const char *cluster_others(struct pool *pool, const struct cluster *cluster);

static inline size_t cluster_size(const struct cluster *cluster) {
    return 1 + cluster->others.count;
}

static inline const struct finding *cluster_member(const struct cluster *cluster, size_t index) {
    return index ? cluster->others.items[index - 1] : cluster->first;
}
