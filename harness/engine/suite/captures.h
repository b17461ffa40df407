/* A capture as cases: one for its results, and one for each way of timing it. */
#pragma once

#include "base/yaml/read.h"

bool capture_is_file(const char *path);
/* The case that a .clcap file stands for. */
const struct node *capture_case_of(struct pool *pool, const char *path);
/* The body itself, unless it is a capture with no `timing`. */
node_list capture_with_timings(struct pool *pool, const struct node *body);
