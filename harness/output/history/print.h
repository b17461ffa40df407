/* Answers as text. Each printer takes entries that output/history/answers.h made; at least one. */
#pragma once

#include "base/json.h"
#include "output/report/screen.h"

typedef void answer_printer(const struct screen *screen, const json_t *entries);
answer_printer print_runs, print_case, print_failures, print_flaky, print_metric, print_changes;

/* What the printers share. */

/* "MACHINE DEVICE". */
const char *print_place(struct pool *pool, const json_t *entry);
/* "driver 6.0 -> 7.1, governor ...", or "" for none. */
const char *print_causes(struct pool *pool, const json_t *causes);
/* A field of the moment under `key`. */
const char *print_moment(const json_t *entry, const char *key, const char *field);
/* The entries that share a value of `key`, as an array of arrays in the order first met. */
json_t *print_groups(struct pool *pool, const json_t *entries, const char *key);
int print_widest_place(struct pool *pool, const json_t *entries);
/* A heading for each value of `key`, and a line for each of its entries. `footer` may be NULL, and
 * gets the first of them. */
void print_by(const struct screen *screen, const json_t *entries, const char *key,
              void (*line)(const struct screen *, const json_t *entry, int place_width),
              void (*footer)(const struct screen *, const json_t *first));
