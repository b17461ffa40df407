/* Budgets and slowdown limits, as cases and baselines write them. */
#pragma once

#include "base/codec.h"
#include "base/yaml/read.h"
#include "model/metric_info.h"

/* Those that are set of the limits in judge/slowdown.h, as shares. */
struct limit_settings {
    struct maybe_number block, pass, drift;
};

struct budget {
    /* A pattern. With `per`, the limits bound the metric's ratio to that one. */
    const char *metric, *per;
    struct maybe_number max, min, max_slowdown;
    /* May be NULL. */
    const struct limit_settings *limits;
    struct maybe_flag gated;
};

typedef LIST(struct budget) budget_list;

extern const struct layout limit_settings_layout, budget_layout;

/* Names and units are checked against `metrics` unless that is NULL. */
budget_list budgets_read(struct reader *reader, const struct node *node,
                         const struct metric_info *metrics);
struct limit_settings limit_settings_read(struct reader *reader, const struct node *node);
void limit_settings_override(struct limit_settings *settings, const struct limit_settings *by);
