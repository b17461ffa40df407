#include "checks/probes/api/ndrange.h"

const char *const work_item_function_names[WORK_ITEM_FUNCTIONS] = {
    "get_work_dim",         "get_global_size",    "get_global_id",
    "get_local_size",       "get_local_id",       "get_num_groups",
    "get_group_id",         "get_global_offset",  "get_enqueued_local_size",
    "get_global_linear_id", "get_local_linear_id"};

/* One work-item's place along one dimension. */
struct ndrange_axis {
    size_t global, local, offset, position;
};

size_t ndrange_items(const struct ndrange *range) {
    return range->global[0] * range->global[1] * range->global[2];
}

static struct ndrange_axis axis_of(const struct ndrange *range, size_t item, uint64_t dimension) {
    if (dimension >= NDRANGE_DIMENSIONS)
        return (struct ndrange_axis){.global = 1, .local = 1};
    for (size_t d = 0; d < dimension; d++)
        item /= range->global[d];
    return (struct ndrange_axis){range->global[dimension], range->local[dimension],
                                 range->offset[dimension], item % range->global[dimension]};
}

/* The last group of a non-uniform range takes what is left. */
static size_t group_size(struct ndrange_axis axis) {
    size_t left = axis.global - axis.position / axis.local * axis.local;
    return left < axis.local ? left : axis.local;
}

static size_t local_linear_id(const struct ndrange *range, size_t item) {
    size_t id = 0;
    for (size_t d = NDRANGE_DIMENSIONS; d-- > 0;) {
        struct ndrange_axis axis = axis_of(range, item, d);
        id = id * group_size(axis) + axis.position % axis.local;
    }
    return id;
}

uint64_t ndrange_value(const struct ndrange *range, size_t item, enum work_item_function function,
                       uint64_t dimension) {
    struct ndrange_axis axis = axis_of(range, item, dimension);
    switch (function) {
    case WORK_DIM:
        return range->dimensions;
    case GLOBAL_SIZE:
        return axis.global;
    case GLOBAL_ID:
        return axis.offset + axis.position;
    case LOCAL_SIZE:
        return group_size(axis);
    case LOCAL_ID:
        return axis.position % axis.local;
    case NUM_GROUPS:
        return (axis.global + axis.local - 1) / axis.local;
    case GROUP_ID:
        return axis.position / axis.local;
    case GLOBAL_OFFSET:
        return axis.offset;
    case ENQUEUED_LOCAL_SIZE:
        return axis.local;
    case GLOBAL_LINEAR_ID:
        return item;
    default:
        return local_linear_id(range, item);
    }
}
