/* A setup is what a device ran with: its driver, the OS kernel, and the host's settings. */
#pragma once

#include "base/json.h"

/* A new object, from a results.json's entry of `devices` and its `run`. */
json_t *setup_new(const json_t *device, const json_t *run);
/* Takes in the settings of a timed result's `conditions`. */
void setup_add_conditions(json_t *setup, const json_t *conditions);
/* Only timed cases read the settings, so a setup without them inherits the last known ones. */
const json_t *setup_after(struct pool *pool, const json_t *setup, const json_t *previous);

/* Appends {what, from, to} for each difference. */
void setup_list_changes(json_t *causes, const json_t *before, const json_t *after);
void setup_add_change(json_t *causes, const char *what, const char *from, const char *to);
