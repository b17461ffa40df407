/* The life of a buffer. Drivers allocate lazily, so it is filled and read before its release. */
#include "checks/measures/measure.h"
#include "checks/measures/sizes.h"
#include "checks/measures/stopwatch.h"

struct timed_allocation {
    struct job *job;
    size_t bytes;
    cl_uint *contents;
};

static void read_parameters(struct reader *reader, const struct node *with,
                            struct case_plan *plan) {
    size_t bytes = sizes_read(reader, node_get(with, "size"), 1 << 20);
    plan->data = pool_copy(reader->pool, &bytes, sizeof bytes);
}

static bool create_use_release(void *context) {
    const struct timed_allocation *state = context;
    struct job *job = state->job;
    cl_uint *last = &state->contents[state->bytes / sizeof *last - 1], got = 0;
    (*last)++;
    cl_int error = CL_SUCCESS;
    cl_mem buffer =
        OCL(clCreateBuffer)(job->context, CL_MEM_READ_WRITE, state->bytes, NULL, &error);
    return job_ok(job, error) && job_write_at(job, buffer, 0, state->bytes, state->contents) &&
           job_read_at(job, buffer, state->bytes - sizeof got, sizeof got, &got) &&
           job_ok(job, OCL(clReleaseMemObject)(buffer)) &&
           job_expect_words(job, "the last word", last, &got, 1);
}

static void run(struct job *job, const void *data) {
    struct timed_allocation state = {.job = job, .bytes = *(const size_t *)data};
    if (!sizes_require(job, state.bytes))
        return;
    state.contents = pool_alloc_aligned(job->pool, state.bytes, SIZES_PAGE);
    const struct timed_step step = {.run = create_use_release, .context = &state, .seconds = 0.1};
    job_sample(job, "lifetime", stopwatch_median(job, &step));
}

const struct measure measure_allocation = {
    .name = "allocation",
    .keys = NAMES("size"),
    .metrics = (const struct metric_info[]){{"lifetime", UNIT_SECONDS, 0}, {0}},
    .read = read_parameters,
    .run = run,
};
