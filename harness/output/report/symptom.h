/* What a finding looks like from outside, without what differs between results of one cause. */
#pragma once

#include "judge/judge.h"

/* How far apart two results with the same symptom may lie and still be taken for one cause. */
enum symptom_reach { REACH_CASE, REACH_FAMILY, REACH_AREA, REACH_DEVICE };

struct symptom {
    const char *words;
    enum symptom_reach reach;
    /* For wrong values: the words with the first such value; else NULL. */
    const char *value;
};

struct symptom symptom_of(struct pool *pool, const struct finding *finding);
