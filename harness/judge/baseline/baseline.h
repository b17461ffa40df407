/* The baseline files that people edit: known failures, known flakes, budgets and limits, in
 * layers from vendor to device to driver version. */
#pragma once

#include "judge/baseline/budgets.h"
#include "model/device.h"

struct baselines;

/* Reads FOLDER/VENDOR/NAME.yaml. Later folders add to earlier ones. Budgets are checked against
 * the `known` cases that they name; it may be NULL. */
struct baselines *baselines_load(struct pool *pool, struct diag *diag, const string_list *folders,
                                 const struct known_cases *known);
struct device_rules baselines_resolve(struct pool *pool, const struct baselines *baselines,
                                      const struct device_info *device, enum tier tier);
/* The patterns of the known failures and flakes that have a ticket, on any device. */
string_list baselines_ticketed_cases(struct pool *pool, const struct baselines *baselines);
size_t baselines_layer_count(const struct baselines *baselines);
