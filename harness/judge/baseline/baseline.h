/* The baseline files that people edit: known failures, known flakes, budgets and limits, in
 * layers from vendor to device to driver version. */
#pragma once

#include "judge/baseline/budgets.h"

struct baselines;

/* Reads FOLDER/VENDOR/NAME.yaml. Later folders add to earlier ones. Budgets are checked against
 * the `known` cases that they name; it may be NULL. */
struct baselines *baselines_load(struct pool *pool, struct diag *diag, const string_list *folders,
                                 const struct known_cases *known);
/* Adds to a rules record what the layers that match a device say, the most specific last:
 * "known_failures", "known_flakes", "budgets", "limits" and "files". */
void baselines_resolve(const struct baselines *baselines, const json_t *device, json_t *rules);
size_t baselines_layer_count(const struct baselines *baselines);
