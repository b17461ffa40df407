/* A matrix times a vector, on the device and with OpenBLAS, over sizes: when is offloading worth
 * it? */
#include "checks/measures/measure.h"
#include "checks/measures/sizes.h"
#include "checks/measures/stopwatch.h"
#include "os/library.h"

#include <math.h>

enum { CBLAS_ROW_MAJOR = 101, CBLAS_NO_TRANSPOSE = 111, LANES = 64 };

typedef void sgemv_function(int order, int transpose, int rows, int columns, float alpha,
                            const float *matrix, int stride, const float *x, int x_step, float beta,
                            float *y, int y_step);

static const struct gemv_shape {
    cl_uint rows, columns;
} shapes[] = {{2, 64},    {8, 64},     {32, 64},     {64, 128},    {128, 256},
              {256, 512}, {512, 1024}, {1024, 2048}, {2048, 4096}, {4096, 8192}};

static const char *const curves[] = {METRIC_HOST_CURVE, "device", "device_with_transfers"};

/* A CPU does best with a row to a work-item, a GPU with a row to a work-group. */
static const char *const source =
    "kernel void by_item(global const float16 *a, global const float16 *x, global float *y,\n"
    "                    uint columns) {\n"
    "  float16 sum = 0;\n"
    "  for (uint c = 0; c < columns / 16; c++)\n"
    "    sum += a[get_global_id(0) * (columns / 16) + c] * x[c];\n"
    "  y[get_global_id(0)] = dot(sum.lo.lo + sum.lo.hi + sum.hi.lo + sum.hi.hi, (float4)1);\n"
    "}\n"
    "kernel void by_group(global const float4 *a, global const float4 *x, global float *y,\n"
    "                     uint columns) {\n"
    "  local float sums[64];\n"
    "  uint lane = get_local_id(0);\n"
    "  float sum = 0;\n"
    "  for (uint c = lane; c < columns / 4; c += 64)\n"
    "    sum += dot(a[get_group_id(0) * (columns / 4) + c], x[c]);\n"
    "  sums[lane] = sum;\n"
    "  for (uint width = 32; width; width /= 2) {\n"
    "    barrier(CLK_LOCAL_MEM_FENCE);\n"
    "    if (lane < width) sums[lane] += sums[lane + width];\n"
    "  }\n"
    "  if (lane == 0) y[get_group_id(0)] = sums[0];\n"
    "}\n";

struct gemv {
    struct job *job;
    struct gemv_shape shape;
    cl_kernel kernel;
    size_t lanes;
    /* The matrix, the vector and the result. */
    cl_mem buffers[3];
    float *matrix, *x, *y;
    sgemv_function *sgemv;
};

static size_t matrix_bytes(struct gemv_shape shape) {
    return (size_t)shape.rows * shape.columns * sizeof(float);
}

static void read_parameters(struct reader *reader, const struct node *with,
                            struct case_plan *plan) {
    size_t largest = sizes_read(reader, node_get(with, "to"), 32 << 20);
    metric_info_list metrics = {0};
    measure_declare(reader->pool, &metrics, (struct metric_info){"largest", UNIT_SECONDS, 0});
    for (size_t curve = 0; curve < COUNT_OF(curves); curve++)
        for (size_t i = 0; i < COUNT_OF(shapes) && matrix_bytes(shapes[i]) <= largest; i++)
            measure_declare(reader->pool, &metrics,
                            (struct metric_info){
                                sizes_point(reader->pool, curves[curve], matrix_bytes(shapes[i])),
                                UNIT_SECONDS, METRIC_NOT_GATED});
    *plan = (struct case_plan){.data = pool_copy(reader->pool, &largest, sizeof largest),
                               .metrics = metrics.items};
}

static bool on_device(void *context) {
    const struct gemv *gemv = context;
    return job_launch(gemv->job, gemv->kernel, gemv->shape.rows * gemv->lanes, gemv->lanes) &&
           job_drain(gemv->job);
}

static bool with_transfers(void *context) {
    const struct gemv *gemv = context;
    struct job *job = gemv->job;
    return job_ok(job, OCL(clEnqueueWriteBuffer)(job->queue, gemv->buffers[0], CL_FALSE, 0,
                                                 matrix_bytes(gemv->shape), gemv->matrix, 0, NULL,
                                                 NULL)) &&
           job_ok(job, OCL(clEnqueueWriteBuffer)(job->queue, gemv->buffers[1], CL_FALSE, 0,
                                                 gemv->shape.columns * sizeof(float), gemv->x, 0,
                                                 NULL, NULL)) &&
           job_launch(job, gemv->kernel, gemv->shape.rows * gemv->lanes, gemv->lanes) &&
           job_read_at(job, gemv->buffers[2], 0, gemv->shape.rows * sizeof(float), gemv->y);
}

static bool on_host(void *context) {
    const struct gemv *gemv = context;
    int rows = (int)gemv->shape.rows, columns = (int)gemv->shape.columns;
    gemv->sgemv(CBLAS_ROW_MAJOR, CBLAS_NO_TRANSPOSE, rows, columns, 1, gemv->matrix, columns,
                gemv->x, 1, 0, gemv->y, 1);
    return true;
}

/* The inputs are small whole numbers, so every order of adding gives the same floats. */
static bool verify(const struct gemv *gemv) {
    float *expected = POOL_ARRAY(gemv->job->pool, float, gemv->shape.rows);
    for (size_t row = 0; row < gemv->shape.rows; row++)
        for (size_t column = 0; column < gemv->shape.columns; column++)
            expected[row] += gemv->matrix[row * gemv->shape.columns + column] * gemv->x[column];
    return job_expect_values(gemv->job, "y", SCALAR(FLOAT), expected, gemv->y, gemv->shape.rows);
}

static double sample_point(struct gemv *gemv, const char *curve, bool (*step)(void *)) {
    double time = stopwatch_median(
        gemv->job, &(struct timed_step){.run = step, .context = gemv, .seconds = 0.01});
    job_sample(gemv->job, sizes_point(gemv->job->pool, curve, matrix_bytes(gemv->shape)), time);
    return time;
}

/* With one thread or with all, whichever is quicker: waking threads can cost more than they save.
 */
static void sample_host(struct gemv *gemv, size_t count) {
    struct job *job = gemv->job;
    void *blas = library_open("libopenblas.so.0", false);
    int (*get_threads)(void) = library_symbol(blas, "openblas_get_num_threads");
    void (*set_threads)(int) = library_symbol(blas, "openblas_set_num_threads");
    gemv->sgemv = library_symbol(blas, "cblas_sgemv");
    if (!gemv->sgemv || !get_threads || !set_threads) {
        job_note(job, "no crossover: OpenBLAS (libopenblas.so.0) is not installed");
        return;
    }
    const struct timed_step step = {.run = on_host, .context = gemv, .seconds = 0.005};
    int all_threads = get_threads();
    for (size_t i = 0; i < count; i++) {
        gemv->shape = shapes[i];
        set_threads(1);
        double alone = stopwatch_median(job, &step);
        set_threads(all_threads);
        job_sample(job, sizes_point(job->pool, METRIC_HOST_CURVE, matrix_bytes(gemv->shape)),
                   fmin(alone, stopwatch_median(job, &step)));
    }
}

static bool prepare(struct gemv *gemv, struct gemv_shape largest) {
    struct job *job = gemv->job;
    gemv->matrix = pool_alloc_aligned(job->pool, matrix_bytes(largest), SIZES_PAGE);
    gemv->x = POOL_ARRAY(job->pool, float, largest.columns);
    gemv->y = POOL_ARRAY(job->pool, float, largest.rows);
    for (size_t i = 0; i < matrix_bytes(largest) / sizeof(float); i++)
        gemv->matrix[i] = (float)(i % 11 + 1);
    for (size_t i = 0; i < largest.columns; i++)
        gemv->x[i] = (float)(i % 7 + 1);
    gemv->buffers[0] = job_buffer(job, matrix_bytes(largest), NULL);
    gemv->buffers[1] = job_buffer(job, largest.columns * sizeof(float), NULL);
    gemv->buffers[2] = job_buffer(job, largest.rows * sizeof(float), NULL);
    bool by_item = job->device->type & CL_DEVICE_TYPE_CPU ||
                   ocl_device_number(job->device->id, CL_DEVICE_MAX_WORK_GROUP_SIZE) < LANES;
    gemv->lanes = by_item ? 1 : LANES;
    gemv->kernel = job_kernel(job, job_build(job, source, ""), by_item ? "by_item" : "by_group");
    return job_set_buffers(job, gemv->kernel, gemv->buffers, COUNT_OF(gemv->buffers));
}

static void run(struct job *job, const void *data) {
    struct gemv gemv = {.job = job};
    size_t count = 1;
    while (count < COUNT_OF(shapes) && matrix_bytes(shapes[count]) <= *(const size_t *)data &&
           matrix_bytes(shapes[count]) <= sizes_largest_buffer(job))
        count++;
    if (!prepare(&gemv, shapes[count - 1]))
        return;
    double last = 0;
    for (size_t i = 0; i < count; i++) {
        gemv.shape = shapes[i];
        job_set_arg(job, gemv.kernel, 3, sizeof gemv.shape.columns, &gemv.shape.columns);
        sample_point(&gemv, curves[2], with_transfers);
        last = sample_point(&gemv, curves[1], on_device);
        if (!job_passing(job) || !verify(&gemv))
            return;
    }
    job_sample(job, "largest", last);
    /* Only now: OpenBLAS's threads spin between calls, and would rob a CPU device. */
    sample_host(&gemv, count);
}

const struct measure measure_gemv = {
    .name = "gemv",
    .keys = NAMES("to"),
    .read = read_parameters,
    .run = run,
};
