/* From nothing to a first result: from source and from a saved binary, with the driver's cache
 * cold and warm. Every driver hides its compile time in a different call, so each is timed. */
#include "checks/measures/measure.h"
#include "checks/measures/stopwatch.h"

#include "base/text.h"
#include "os/clock.h"
#include "os/files.h"

#include <errno.h>
#include <stdlib.h>

enum { SOURCE, WARM_SOURCE, LOAD, WARM_LOAD, FOREIGN_LOAD, STAGE_COUNT };
enum { CREATE, BUILD, KERNELS, LAUNCH, TOTAL, PART_COUNT };
enum { ITEMS = 64, KERNELS_CHECKED = 16, MAX_BINARY_BYTES = 1 << 30 };

static const char *const stage_names[] = {"source", "warm_source", "load", "warm_load"};
static const char *const part_names[] = {"create", "build", "kernels", "launch", "total"};

struct binary_startup {
    struct job *job;
    size_t kernel_count;
    cl_program program;
    cl_kernel *kernels;
    cl_mem output;
    double mark, times[PART_COUNT];
};

static const char *metric_name(struct pool *pool, size_t stage, size_t part) {
    return pool_printf(pool, "%s_%s", stage_names[stage], part_names[part]);
}

static void read_parameters(struct reader *reader, const struct node *with,
                            struct case_plan *plan) {
    struct pool *pool = reader->pool;
    size_t kernel_count = read_uint(reader, node_get(with, "kernels"), 1, 10000, 1);
    bool once = read_bool(reader, node_get(with, "build_once"), false);
    const struct stage stages[STAGE_COUNT] = {
        [SOURCE] = {.cold_cache = true, .once = once},
        [WARM_SOURCE] = {.once = once},
        [LOAD] = {.cold_cache = true},
        [FOREIGN_LOAD] = {.cold_cache = true, .handover = true}};
    metric_info_list metrics = {0};
    for (size_t stage = 0; stage < FOREIGN_LOAD; stage++)
        for (size_t part = 0; part < PART_COUNT; part++)
            measure_declare(
                pool, &metrics,
                (struct metric_info){metric_name(pool, stage, part), UNIT_SECONDS,
                                     part == TOTAL && !stages[stage].once ? 0 : METRIC_NOT_GATED});
    measure_declare(pool, &metrics,
                    (struct metric_info){"get_binary", UNIT_SECONDS, METRIC_NOT_GATED});
    measure_declare(pool, &metrics,
                    (struct metric_info){"binary_size", UNIT_BYTES, METRIC_NOT_GATED});
    measure_declare(pool, &metrics,
                    (struct metric_info){"load_share", UNIT_NONE, METRIC_NOT_GATED});
    *plan = (struct case_plan){.data = pool_copy(pool, &kernel_count, sizeof kernel_count),
                               .metrics = metrics.items,
                               .stages = pool_copy(pool, stages, sizeof stages),
                               .stage_count = STAGE_COUNT};
}

/* No two kernels are alike, so none can stand in for another. */
static const char *program_source(struct pool *pool, size_t kernel_count) {
    struct text source = {.pool = pool};
    for (size_t k = 0; k < kernel_count; k++)
        text_add(&source,
                 "kernel void k%zu(global uint *out) { uint i = get_global_id(0); "
                 "out[i] = (i * %zuu + 1u) ^ (i >> %zu); }\n",
                 k, 2 * k + 3, k % 5);
    return text_string(&source);
}

static bool launch_and_verify(const struct binary_startup *state, size_t k) {
    struct job *job = state->job;
    cl_uint expected[ITEMS];
    for (size_t i = 0; i < ITEMS; i++)
        expected[i] = (cl_uint)((i * (2 * k + 3) + 1) ^ (i >> k % 5));
    return job_set_buffers(job, state->kernels[k], &state->output, 1) &&
           job_launch(job, state->kernels[k], ITEMS, 0) &&
           job_expect_words(job, pool_printf(job->pool, "kernel %zu's output", k), expected,
                            job_read(job, state->output, sizeof expected), ITEMS);
}

static void end_part(struct binary_startup *state, size_t part) {
    state->times[TOTAL] += state->times[part] = stopwatch_lap(&state->mark);
    job_progress(state->job);
    state->mark = clock_now();
}

static bool reach_first_result(struct binary_startup *state) {
    struct job *job = state->job;
    state->kernels = POOL_ARRAY(job->pool, cl_kernel, state->kernel_count);
    for (size_t k = 0; k < state->kernel_count; k++) {
        state->kernels[k] = job_kernel(job, state->program, pool_printf(job->pool, "k%zu", k));
        if (!state->kernels[k])
            return false;
    }
    end_part(state, KERNELS);
    if (!launch_and_verify(state, 0))
        return false;
    end_part(state, LAUNCH);
    for (size_t part = 0; job->stage < FOREIGN_LOAD && part < PART_COUNT; part++)
        job_sample(job, metric_name(job->pool, job->stage, part), state->times[part]);
    return true;
}

/* An even spread that ends with the last: some drivers compile each kernel at its first launch. */
static bool verify_other_kernels(const struct binary_startup *state) {
    size_t stride = (state->kernel_count + KERNELS_CHECKED - 1) / KERNELS_CHECKED;
    for (size_t k = (state->kernel_count - 1) % stride; k < state->kernel_count; k += stride) {
        job_progress(state->job);
        if (!launch_and_verify(state, k))
            return false;
    }
    return true;
}

static void save(struct job *job, const char *name, const void *bytes, size_t size) {
    if (!file_replace(path_join(job->pool, job->scratch, name), bytes, size))
        job_error(job, "cannot write to %s: %s", job->scratch, strerror(errno));
}

static const char *saved(struct job *job, const char *name, size_t *size) {
    const char *bytes =
        file_read(job->pool, path_join(job->pool, job->scratch, name), MAX_BINARY_BYTES, size);
    if (!bytes)
        job_error(job, "cannot read from %s: %s", job->scratch, strerror(errno));
    return bytes;
}

static void save_binary(struct binary_startup *state) {
    struct job *job = state->job;
    size_t size = 0;
    state->mark = clock_now();
    if (!job_ok(job, OCL(clGetProgramInfo)(state->program, CL_PROGRAM_BINARY_SIZES, sizeof size,
                                           &size, NULL)))
        return;
    if (!size || size > MAX_BINARY_BYTES) {
        job_fail(job, "the built program's binary is said to have %zu bytes", size);
        return;
    }
    unsigned char *binary = pool_alloc(job->pool, size, 1);
    if (!job_ok(job, OCL(clGetProgramInfo)(state->program, CL_PROGRAM_BINARIES, sizeof binary,
                                           &binary, NULL)))
        return;
    job_sample(job, "get_binary", stopwatch_lap(&state->mark));
    job_sample(job, "binary_size", (double)size);
    const char *total = pool_printf(job->pool, "%a", state->times[TOTAL]);
    save(job, "binary", binary, size);
    save(job, "source_total", total, strlen(total));
}

static void start_from_source(struct binary_startup *state) {
    struct job *job = state->job;
    const char *source = program_source(job->pool, state->kernel_count);
    state->mark = clock_now();
    state->program = job_program(job, source);
    end_part(state, CREATE);
    if (!job_build_program(job, state->program, ""))
        return;
    end_part(state, BUILD);
    if (reach_first_result(state) && job->stage == SOURCE)
        save_binary(state);
}

/* A driver may refuse another version's binary, as long as it says so. */
static bool accepted(struct job *job, cl_int error) {
    if (job->stage != FOREIGN_LOAD || error == CL_SUCCESS)
        return job_ok(job, error);
    job_note(job, "the old driver's binary is cleanly refused: %s returned %s", ocl_last_call(),
             ocl_error_name(job->pool, error));
    return false;
}

static void start_from_binary(struct binary_startup *state) {
    struct job *job = state->job;
    size_t size = 0;
    const unsigned char *binary = (const unsigned char *)saved(job, "binary", &size);
    const char *source_total = saved(job, "source_total", NULL);
    if (!binary || !source_total)
        return;
    cl_int error = CL_SUCCESS;
    state->mark = clock_now();
    state->program = OCL(clCreateProgramWithBinary)(job->context, 1, &job->device->id, &size,
                                                    &binary, NULL, &error);
    if (!accepted(job, error) || !job_own_program(job, state->program, &error))
        return;
    end_part(state, CREATE);
    if (!accepted(job, OCL(clBuildProgram)(state->program, 1, &job->device->id, "", NULL, NULL)))
        return;
    end_part(state, BUILD);
    if (!reach_first_result(state) || !verify_other_kernels(state))
        return;
    if (job->stage == LOAD)
        job_sample(job, "load_share", state->times[TOTAL] / strtod(source_total, NULL));
    if (job->stage == FOREIGN_LOAD)
        job_note(job, "the old driver's binary loads and gives right results");
}

static void run(struct job *job, const void *data) {
    const cl_uint zeros[ITEMS] = {0};
    struct binary_startup state = {.job = job,
                                   .kernel_count = *(const size_t *)data,
                                   .output = job_buffer(job, sizeof zeros, zeros)};
    if (job->stage < LOAD)
        start_from_source(&state);
    else
        start_from_binary(&state);
}

const struct measure measure_binary_load = {
    .name = "binary-load",
    .keys = NAMES("kernels", "build_once"),
    .read = read_parameters,
    .run = run,
};
