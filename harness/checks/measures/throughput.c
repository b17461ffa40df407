/* The rate of the case's own kernel, on a launch that is sized to the device.
 *
 *   kernel void run(global uint *out, global const uint *ones, uint one [, image3d_t ones])
 *
 * All that it is given is 1, which the compiler cannot know. Each work-item writes `expect`. */
#include "checks/measures/measure.h"
#include "checks/measures/sizes.h"
#include "checks/measures/stopwatch.h"

#include "os/clock.h"

enum { GROUP = 256, MOST_ITEMS = 1 << 24, IMAGE_SIDE = 64 };
/* Long enough to dwarf a launch's own cost, and far below a display GPU's watchdog. */
static const double LAUNCH_SECONDS = 0.008;
/* Past the last-level cache of most devices. */
static const size_t STREAMED_BYTES = 512 << 20;

struct throughput_plan {
    /* Operations or bytes of one work-item. */
    double work;
    size_t input_bytes;
    cl_uint expect;
    bool image;
};

struct throughput_launch {
    struct job *job;
    cl_kernel kernel;
    cl_mem output;
    size_t group, items;
};

static void read_parameters(struct reader *reader, const struct node *with,
                            struct case_plan *plan) {
    struct throughput_plan *parameters = POOL_NEW(reader->pool, struct throughput_plan);
    const struct node *bytes = node_get(with, "bytes"), *operations = node_get(with, "operations");
    if (!bytes == !operations)
        read_error(reader, with, "give either 'operations' or 'bytes', for one work-item");
    parameters->work = (double)read_uint(reader, bytes ? bytes : operations, 1, UINT32_MAX, 1);
    if (read_bool(reader, node_get(with, "streams"), false))
        parameters->input_bytes =
            read_uint(reader, read_required(reader, with, "bytes"), 1, 65536, 1);
    parameters->expect =
        (cl_uint)read_uint(reader, read_required(reader, with, "expect"), 1, UINT32_MAX, 1);
    parameters->image = read_bool(reader, node_get(with, "image"), false);
    metric_info_list metrics = {0};
    measure_declare(reader->pool, &metrics,
                    (struct metric_info){"rate",
                                         bytes ? UNIT_BYTES_PER_SECOND : UNIT_OPS_PER_SECOND,
                                         METRIC_HIGHER_IS_BETTER});
    *plan = (struct case_plan){.data = parameters, .metrics = metrics.items};
}

static bool launch_and_wait(void *context) {
    const struct throughput_launch *launch = context;
    return job_launch(launch->job, launch->kernel, launch->items, launch->group) &&
           job_drain(launch->job);
}

static cl_uint *words_of(struct pool *pool, size_t count, cl_uint value) {
    cl_uint *words = POOL_ARRAY(pool, cl_uint, count);
    for (size_t i = 0; i < count; i++)
        words[i] = value;
    return words;
}

/* Written in pieces, so that the host never holds a second copy. */
static cl_mem buffer_of_ones(struct job *job, size_t bytes) {
    const size_t piece = 4 << 20;
    const cl_uint *ones =
        words_of(job->pool, (bytes < piece ? bytes : piece) / sizeof *ones + 1, 1);
    cl_mem buffer = job_buffer(job, bytes, NULL);
    for (size_t at = 0; buffer && at < bytes; at += piece)
        if (!job_write_at(job, buffer, at, bytes - at < piece ? bytes - at : piece, ones))
            return NULL;
    return buffer;
}

static bool bind_image(struct job *job, cl_kernel kernel) {
    const cl_image_desc shape = {.image_type = CL_MEM_OBJECT_IMAGE3D,
                                 .image_width = IMAGE_SIDE,
                                 .image_height = IMAGE_SIDE,
                                 .image_depth = IMAGE_SIDE};
    cl_mem image =
        job_image(job, CL_MEM_READ_ONLY, &(cl_image_format){CL_RGBA, CL_UNORM_INT8}, &shape,
                  words_of(job->pool, IMAGE_SIDE * IMAGE_SIDE * IMAGE_SIDE, UINT32_MAX));
    return image && job_set_arg(job, kernel, 3, sizeof image, &image);
}

static bool resize(struct throughput_launch *launch, size_t items) {
    struct job *job = launch->job;
    launch->items = items;
    launch->output =
        job_buffer(job, items * sizeof(cl_uint), POOL_ARRAY(job->pool, cl_uint, items));
    return job_set_buffers(job, launch->kernel, &launch->output, 1);
}

/* Doubles the launch until it is long enough. Each size runs twice: a first launch may compile. */
static bool calibrate(struct throughput_launch *launch, size_t most_items) {
    size_t units = ocl_device_number(launch->job->device->id, CL_DEVICE_MAX_COMPUTE_UNITS);
    for (size_t items = launch->group * (units ? units : 1) * 4;; items *= 2) {
        if (!resize(launch, items) || !launch_and_wait(launch))
            return false;
        double mark = clock_now();
        if (!launch_and_wait(launch))
            return false;
        if (stopwatch_lap(&mark) >= LAUNCH_SECONDS || 2 * items > most_items)
            return true;
    }
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static void run(struct job *job, const void *data) {
    const struct throughput_plan *parameters = data;
    const cl_uint one = 1;
    struct throughput_launch launch = {.job = job, .group = GROUP};
    launch.kernel = job_kernel(job, job_build(job, job->source, job->options), "run");
    size_t allowed = 0, room = sizes_largest_buffer(job);
    if (!launch.kernel || !job_group_limit(job, launch.kernel, &allowed))
        return;
    while (launch.group > 1 && launch.group > allowed)
        launch.group /= 2;
    size_t input = parameters->input_bytes ? smaller(STREAMED_BYTES, room) : SIZES_PAGE;
    cl_mem ones = buffer_of_ones(job, input);
    if (!ones || !job_set_arg(job, launch.kernel, 1, sizeof ones, &ones) ||
        !job_set_arg(job, launch.kernel, 2, sizeof one, &one) ||
        (parameters->image && !bind_image(job, launch.kernel)))
        return;
    if (parameters->input_bytes ? !resize(&launch, input / parameters->input_bytes / GROUP * GROUP)
                                : !calibrate(&launch, smaller(MOST_ITEMS, room / sizeof(cl_uint))))
        return;
    double time = stopwatch_median(
        job, &(struct timed_step){.run = launch_and_wait, .context = &launch, .seconds = 0.1});
    job_sample(job, "rate", parameters->work * (double)launch.items / time);
    job_expect_words(job, "out", words_of(job->pool, launch.items, parameters->expect),
                     job_read(job, launch.output, launch.items * sizeof(cl_uint)), launch.items);
}

const struct measure measure_throughput = {
    .name = "throughput",
    .keys = NAMES("operations", "bytes", "streams", "expect", "image"),
    .needs_source = true,
    .read = read_parameters,
    .run = run,
};
