/* Watches the machine while timings are taken. It reads settings and never changes them. */
#pragma once

#include "base/json.h"
#include "engine/supervise/pace.h"

struct conditions;

/* `device` is a device record. */
struct conditions *conditions_new(struct pool *pool, const json_t *device);
/* Call around each measuring process. */
void conditions_before(struct conditions *conditions);
void conditions_after(struct conditions *conditions);
/* Around the latest process. */
struct pace conditions_pace(const struct conditions *conditions);
/* Takes in settings that were read elsewhere, such as by a worker. */
void conditions_observe(struct conditions *conditions, json_t *settings);
/* "settings": each one's value, or its values joined by " -> " where it changed.
 * "load": the share of all CPUs that other programs used; "load_drift": that of the busiest
 * third of the run less that of the quietest.
 * "calibration_s": the host loop's median time; "calibration_drift": its slowest third of the run
 * over its fastest. */
json_t *conditions_summary(const struct conditions *conditions);
