/* Probe `work-items`: launches ND-ranges, and compares what every work-item function returns to
 * every work-item with the model in ndrange.c. */
#include "checks/probes/probe.h"

#include "base/text.h"
#include "checks/probes/api/names.h"
#include "checks/probes/api/ndrange.h"

enum { MAX_ITEMS = 1 << 17, FIELDS = WORK_ITEM_FUNCTIONS * NDRANGE_DIMENSIONS };

struct named_range {
    const char *name;
    struct ndrange range;
    bool has_local, has_offset;
};

struct work_item_plan {
    const char *kernel;
    /* The kernel asks about this dimension and the next two. */
    cl_uint first_dimension;
    LIST(struct named_range) ranges;
};

static unsigned read_extents(struct reader *reader, const struct node *node, unsigned dimensions,
                             uint64_t least, uint64_t most, size_t *extents) {
    node_list items = read_list(reader, node);
    if (node &&
        (dimensions ? items.count != dimensions : !items.count || items.count > NDRANGE_DIMENSIONS))
        read_error(reader, node, "expected 1 to 3 numbers, as many as 'global' has");
    for (size_t d = 0; d < NDRANGE_DIMENSIONS; d++)
        extents[d] = read_uint(reader, d < items.count ? items.items[d] : NULL, least, most, least);
    return (unsigned)items.count;
}

static struct named_range read_range(struct reader *reader, const struct node *name,
                                     const struct node *node) {
    struct named_range named = {.name = read_text(reader, name, "")};
    struct ndrange *range = &named.range;
    if (!read_map(reader, node, "a range", NAMES("global", "local", "offset")))
        return named;
    range->dimensions =
        read_extents(reader, read_required(reader, node, "global"), 0, 1, MAX_ITEMS, range->global);
    named.has_local = read_extents(reader, node_get(node, "local"), range->dimensions, 1, MAX_ITEMS,
                                   range->local);
    named.has_offset = read_extents(reader, node_get(node, "offset"), range->dimensions, 0,
                                    SIZE_MAX / 2, range->offset);
    if (ndrange_items(range) > MAX_ITEMS)
        read_error(reader, node, "a range may have at most %d work-items", MAX_ITEMS);
    return named;
}

static const void *read_plan(struct reader *reader, const struct node *with) {
    struct work_item_plan *plan = POOL_NEW(reader->pool, struct work_item_plan);
    plan->kernel = read_text(reader, read_required(reader, with, "kernel"), "");
    plan->first_dimension =
        (cl_uint)read_uint(reader, node_get(with, "first_dimension"), 0, UINT32_MAX - 2, 0);
    const struct node *ranges = read_required(reader, with, "ranges");
    size_t count = read_named_count(reader, ranges, "ranges");
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(reader->pool, plan->ranges,
                  read_range(reader, node_key(ranges, i), node_value(ranges, i)));
    return plan;
}

static bool is_second_language(const struct job *job) {
    return strstr(job->options, "-cl-std=CL2") || strstr(job->options, "-cl-std=CL3");
}

static bool allows_non_uniform(const struct job *job) {
    return is_second_language(job) && !strstr(job->options, "-cl-uniform-work-group-size") &&
           (job->device->version < 300 ||
            ocl_device_number(job->device->id, CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT));
}

/* NULL when the device can run the range in groups of up to `most`; otherwise what it lacks. */
static const char *range_needs(struct job *job, const struct ndrange *range, size_t most) {
    cl_device_id device = job->device->id;
    size_t most_along[16] = {0};
    job_ok(job, OCL(clGetDeviceInfo)(device, CL_DEVICE_MAX_WORK_ITEM_SIZES, sizeof most_along,
                                     most_along, NULL));
    size_t group = range->local[0] * range->local[1] * range->local[2];
    if (group > most)
        return pool_printf(job->pool, "work-groups of %zu (the limit is %zu)", group, most);
    for (size_t d = 0; d < NDRANGE_DIMENSIONS; d++) {
        if (range->local[d] > most_along[d])
            return pool_printf(job->pool, "a local size of %zu in dimension %zu", range->local[d],
                               d);
        if (range->global[d] % range->local[d] && !allows_non_uniform(job))
            return "non-uniform work-groups";
        if (range->offset[d] + range->global[d] > UINT32_MAX &&
            ocl_device_number(device, CL_DEVICE_ADDRESS_BITS) < 64)
            return "64 address bits";
    }
    return NULL;
}

/* With no local size given, the first work-item says which one the driver chose. The kernel's own
 * limit binds only the application's choice. */
static bool adopt_local_size(struct job *job, const cl_ulong *chosen, struct ndrange *range) {
    for (size_t d = 0; d < NDRANGE_DIMENSIONS; d++) {
        if (!chosen[d] || chosen[d] > MAX_ITEMS)
            return job_fail(job, "get_local_size(%zu) is %zu", d, (size_t)chosen[d]);
        range->local[d] = chosen[d];
    }
    const char *needs =
        range_needs(job, range, ocl_device_number(job->device->id, CL_DEVICE_MAX_WORK_GROUP_SIZE));
    return !needs || job_fail(job, "the local size that the driver chose requires %s", needs);
}

static void compare_functions(struct job *job, const struct ndrange *range, cl_uint first,
                              const cl_ulong *got) {
    size_t items = ndrange_items(range);
    size_t fields = is_second_language(job) ? FIELDS : ENQUEUED_LOCAL_SIZE * NDRANGE_DIMENSIONS;
    cl_ulong *expected = POOL_ARRAY(job->pool, cl_ulong, items);
    for (size_t field = 0; field < fields; field++) {
        enum work_item_function function = (enum work_item_function)(field / NDRANGE_DIMENSIONS);
        size_t dimension = first + field % NDRANGE_DIMENSIONS;
        for (size_t item = 0; item < items; item++)
            expected[item] = ndrange_value(range, item, function, dimension);
        const char *label = pool_printf(job->pool, "%s, dimension %zu, work-item ",
                                        work_item_function_names[function], dimension);
        job_expect_values(job, label, SCALAR(ULONG), expected, got + field * items, items);
    }
}

static void check_range(struct job *job, cl_kernel kernel, cl_uint first,
                        const struct named_range *named) {
    struct ndrange range = named->range;
    size_t most = 0;
    if (!job_group_limit(job, kernel, &most))
        return;
    const char *needs = range_needs(job, &range, most);
    if (needs) {
        job_skip(job, "requires %s", needs);
        return;
    }
    size_t items = ndrange_items(&range), bytes = items * FIELDS * sizeof(cl_ulong);
    /* The last counter takes the work-items whose IDs are outside the range. */
    cl_uint *visits = POOL_ARRAY(job->pool, cl_uint, items + 1);
    size_t visit_bytes = (items + 1) * sizeof *visits;
    cl_ulong shape[2 * NDRANGE_DIMENSIONS];
    for (size_t d = 0; d < NDRANGE_DIMENSIONS; d++) {
        shape[d] = range.global[d];
        shape[NDRANGE_DIMENSIONS + d] = range.offset[d];
    }
    cl_mem buffers[] = {
        job_buffer(job, bytes, memset(pool_alloc(job->pool, bytes, 1), 0xa5, bytes)),
        job_buffer(job, visit_bytes, visits), job_buffer(job, sizeof shape, shape)};
    if (!job_set_buffers(job, kernel, buffers, COUNT_OF(buffers)) ||
        !job_set_arg(job, kernel, COUNT_OF(buffers), sizeof first, &first) ||
        !job_ok(job,
                OCL(clEnqueueNDRangeKernel)(job->queue, kernel, range.dimensions,
                                            named->has_offset ? range.offset : NULL, range.global,
                                            named->has_local ? range.local : NULL, 0, NULL, NULL)))
        return;
    const cl_ulong *got = job_read(job, buffers[0], bytes);
    const cl_uint *visited = job_read(job, buffers[1], visit_bytes);
    for (size_t item = 0; item < items; item++)
        visits[item] = 1;
    if (!got || !visited ||
        !job_expect_words(job, "runs of work-item ", visits, visited, items + 1))
        return;
    const cl_ulong *sizes = got + LOCAL_SIZE * NDRANGE_DIMENSIONS * items;
    const cl_ulong chosen[] = {sizes[0], sizes[items], sizes[2 * items]};
    if (named->has_local || first || adopt_local_size(job, chosen, &range))
        compare_functions(job, &range, first, got);
}

static void run_plan(struct job *job, const void *parameters) {
    const struct work_item_plan *plan = parameters;
    if (!job->device->full_profile && !ocl_has_feature(job->device, "__opencl_c_int64")) {
        job_skip(job, "requires 64-bit integers");
        return;
    }
    cl_kernel kernel = NULL;
    LIST_EACH (named, plan->ranges) {
        if (!job_check(job, "%s", named->name))
            continue;
        if (!kernel)
            kernel = job_kernel(job, job_build(job, job->source, job->options), plan->kernel);
        if (kernel)
            check_range(job, kernel, plan->first_dimension, named);
    }
}

const struct probe probe_work_items = {.name = "work-items",
                                       .keys = NAMES("kernel", "first_dimension", "ranges"),
                                       .needs_source = true,
                                       .read = read_plan,
                                       .run = run_plan};
