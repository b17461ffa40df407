/* Buffer sizes for measurements, and the names of the points of a sweep. */
#pragma once

#include "base/yaml/read.h"
#include "checks/job/job.h"

enum { SIZES_PAGE = 4096 };

/* Small enough that a few of them leave room on a GPU that also drives a display. */
size_t sizes_largest_buffer(const struct job *job);
/* Skips the case when a buffer of `bytes` is past that. */
bool sizes_require(struct job *job, size_t bytes);
/* A whole number of KiB. */
size_t sizes_read(struct reader *reader, const struct node *node, size_t fallback);
/* The metric for one point of a curve: "write@4MiB". */
const char *sizes_point(struct pool *pool, const char *curve, size_t bytes);
