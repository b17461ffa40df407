/* Host models of the transfers that buffers, images and SVM share. */
#pragma once

#include "base/rng.h"
#include "checks/job/objects.h"

/* Where a box lies in linear memory; all in bytes. */
struct box_layout {
    size_t offset, row_pitch, slice_pitch;
};

/* The layout of a box at `origin`, whose first coordinate is in bytes. */
struct box_layout box_at(const size_t origin[3], size_t row_pitch, size_t slice_pitch);
/* `extent` is bytes, rows and slices. */
void box_copy(void *to, struct box_layout to_layout, const void *from,
              struct box_layout from_layout, const size_t extent[3]);

struct byte_span {
    size_t offset, size;
};

/* At least 1 long, inside `limit`. Often tiny, or against either end. */
struct byte_span span_random(size_t limit, struct rng *rng);

void bytes_randomize(void *bytes, size_t size, struct rng *rng);
/* Aligned to a page. */
unsigned char *bytes_random(struct pool *pool, size_t size, struct rng *rng);
/* `size` is a multiple of `pattern_size`. */
void bytes_repeat(void *bytes, size_t size, const void *pattern, size_t pattern_size);

/* Random numbers that depend on the seed and `name` alone, so a check can be repeated by itself. */
struct rng check_rng(const struct job *job, const char *name);
