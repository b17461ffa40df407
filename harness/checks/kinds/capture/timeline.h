/* The launches of a replay beside the reference's, in a bounded number of spans. */
#pragma once

#include "base/text.h"

struct stream_timeline {
    /* A line for each span: its first launch, its nanoseconds on the reference and here, and the
     * kernel of its longest launch. */
    struct text lines;
    /* Launches in all, and so far. */
    size_t total, added;
    /* Of the open span. */
    size_t first, old_time, new_time, longest;
    const char *kernel;
};

/* `kernel` must last. */
void timeline_add(struct stream_timeline *timeline, size_t launch, const char *kernel,
                  size_t old_time, size_t new_time);
