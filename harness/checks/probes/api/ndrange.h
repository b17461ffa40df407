/* What the work-item functions return: a model of OpenCL C's table of them. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { NDRANGE_DIMENSIONS = 3 };

/* Dimensions that a launch does not use have sizes of 1 and an offset of 0. */
struct ndrange {
    unsigned dimensions;
    size_t global[NDRANGE_DIMENSIONS], local[NDRANGE_DIMENSIONS], offset[NDRANGE_DIMENSIONS];
};

/* In the order that kernels/execution/work_items.cl stores them. */
enum work_item_function {
    WORK_DIM,
    GLOBAL_SIZE,
    GLOBAL_ID,
    LOCAL_SIZE,
    LOCAL_ID,
    NUM_GROUPS,
    GROUP_ID,
    GLOBAL_OFFSET,
    /* From OpenCL C 2.0. */
    ENQUEUED_LOCAL_SIZE,
    GLOBAL_LINEAR_ID,
    LOCAL_LINEAR_ID,
    WORK_ITEM_FUNCTIONS,
};
extern const char *const work_item_function_names[WORK_ITEM_FUNCTIONS];

size_t ndrange_items(const struct ndrange *range);
/* Work-items count from 0, the first dimension fastest. `dimension` may be any number, and is
 * ignored by the functions that take none. */
uint64_t ndrange_value(const struct ndrange *range, size_t item, enum work_item_function function,
                       uint64_t dimension);
