/* Answers about metrics. */
#pragma once

#include "output/history/answers.h"
#include "output/history/series.h"

/* The changes of one series, which topic_changes can encode. */
answer_list answers_changes_of(struct answers *answers, const struct inquiry *inquiry,
                               struct series_set *set, const struct metric_series *series);
