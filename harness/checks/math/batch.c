#include "checks/math/batch.h"

#include "base/text.h"
#include "checks/job/objects.h"
#include "checks/math/program.h"

static size_t operand_size(const struct math_survey *survey, size_t operand) {
    return builtin_operand_type(&survey->rule.function, survey->rule.format, operand)->size;
}

static size_t output_count(const struct math_batch *batch) {
    return builtin_output_count(&batch->survey->rule.function);
}

/* Of one strand. */
static size_t row_bytes(const struct math_batch *batch, size_t output) {
    const struct math_rule *rule = &batch->survey->rule;
    return batch->pitch * builtin_output_type(&rule->function, rule->format, output)->size;
}

static size_t output_bytes(const struct math_batch *batch, size_t output) {
    return batch->survey->widths.count * OUTPUT_ROWS * row_bytes(batch, output);
}

static bool take_kernel(struct job *job, cl_program program, const char *name, cl_kernel *kernel,
                        size_t *group_size) {
    size_t limit = 0;
    *kernel = job_kernel(job, program, name);
    if (!*kernel || !job_group_limit(job, *kernel, &limit))
        return false;
    while (*group_size > limit && *group_size > 1)
        *group_size /= 2;
    return true;
}

/* PoCL spends most of a small program's time in starting its compiler, keeps the result on disk,
 * and compiles a kernel only when it is launched. Other drivers compile all of a pack for each
 * case. A pack that fails is built again alone, to blame the right function. */
static cl_program build(struct job *job, const struct math_survey *survey) {
    if (ocl_compiles_at_launch(job->pool, job->device) && !job->split &&
        !inputs_are_ramps(&survey->inputs)) {
        cl_program pack = job_program(job, program_source(job->pool, survey, true));
        if (!pack || OCL(clBuildProgram)(pack, 1, &job->device->id, survey->options, NULL, NULL) ==
                         CL_SUCCESS)
            return pack;
    }
    return job_build(job, program_source(job->pool, survey, false), survey->options);
}

bool kernels_build(struct job *job, const struct math_survey *survey,
                   struct math_kernels *kernels) {
    cl_program program = build(job, survey);
    job_progress(job);
    *kernels = (struct math_kernels){.group_size = 256};
    for (size_t i = 0; i < program_kernel_count(survey); i++) {
        if (!take_kernel(job, program, program_kernel_name(job->pool, survey, i),
                         &kernels->evaluate[i], &kernels->group_size))
            return false;
        /* rusticl compiles a kernel each time that it is created, for seconds. */
        job_progress(job);
    }
    return !survey->compare_on_device ||
           take_kernel(job, program, "compare", &kernels->compare, &kernels->group_size);
}

size_t batch_columns(const struct job *job, const struct math_survey *survey) {
    /* A CPU's answers should still be in its cache when they are checked. A GPU needs long runs,
     * but longer ones than these only cost host memory. */
    enum { CPU_COLUMNS = 1 << 14, GPU_SAMPLE = 1 << 15, GPU_RAMP = 1 << 18, SHARE_OF_MEMORY = 32 };
    size_t columns = CPU_COLUMNS;
    if (!(job->device->type & CL_DEVICE_TYPE_CPU))
        columns = inputs_are_ramps(&survey->inputs)
                      ? GPU_RAMP / builtin_output_count(&survey->rule.function)
                      : GPU_SAMPLE;
    cl_ulong room = ocl_device_number(job->device->id, CL_DEVICE_GLOBAL_MEM_SIZE) / SHARE_OF_MEMORY;
    size_t column_bytes = survey->widths.count * OUTPUT_ROWS * survey->rule.format->type->size;
    while (columns > TILE &&
           (columns * column_bytes > room || columns * STRANDS > survey->inputs.count))
        columns /= 2;
    return columns;
}

/* Answers that were never written must not pass, whatever the memory held before. */
static cl_mem poisoned_buffer(const struct math_batch *batch, size_t bytes) {
    const cl_uint poison = 0xa5a5a5a5;
    struct job *job = batch->job;
    if (job->device->version < 120)
        return job_buffer(job, bytes, memset(pool_alloc(job->pool, bytes, 1), 0xa5, bytes));
    cl_mem buffer = job_buffer(job, bytes, NULL);
    return buffer && job_ok(job, OCL(clEnqueueFillBuffer)(batch->queue, buffer, &poison,
                                                          sizeof poison, 0, bytes, 0, NULL, NULL))
               ? buffer
               : NULL;
}

struct pinned_memory {
    cl_command_queue queue;
    cl_mem buffer;
    void *memory;
};

static void unmap_pinned(void *object) {
    const struct pinned_memory *pinned = object;
    OCL(clEnqueueUnmapMemObject)(pinned->queue, pinned->buffer, pinned->memory, 0, NULL, NULL);
    OCL(clFinish)(pinned->queue);
}

/* Transfers to it are several times as fast, and do not hold up the host. */
static char *pinned_memory(const struct math_batch *batch, size_t bytes) {
    struct job *job = batch->job;
    cl_int error = CL_SUCCESS;
    struct pinned_memory pinned = {.queue = batch->queue};
    pinned.buffer = job_buffer_with(job, CL_MEM_ALLOC_HOST_PTR, bytes, NULL);
    if (pinned.buffer)
        pinned.memory =
            OCL(clEnqueueMapBuffer)(batch->queue, pinned.buffer, CL_TRUE,
                                    CL_MAP_READ | CL_MAP_WRITE, 0, bytes, 0, NULL, NULL, &error);
    if (!pinned.buffer || !job_ok(job, error))
        return NULL;
    pool_defer(job->pool, unmap_pinned, pool_copy(job->pool, &pinned, sizeof pinned));
    return pinned.memory;
}

static void make_operands(struct math_batch *batch) {
    struct job *job = batch->job;
    const struct math_survey *survey = batch->survey;
    if (inputs_are_ramps(&survey->inputs)) {
        uint32_t *ramp = batch->operands[0] = POOL_ARRAY(job->pool, uint32_t, TILE);
        for (uint32_t i = 0; i < TILE; i++)
            ramp[i] = i;
        batch->operand_buffers[0] = job_buffer(job, sizeof batch->starts, NULL);
        return;
    }
    for (size_t i = 0; survey->rule.function.operands[i]; i++) {
        size_t bytes = OUTPUT_ROWS * batch->columns * operand_size(survey, i);
        batch->operands[i] = pool_alloc(job->pool, bytes, 1);
        batch->operand_buffers[i] = job_buffer(job, bytes, batch->operands[i]);
    }
}

/* A work-item of a ramp writes to 16 strands. A power of two apart, they would evict each other
 * from a CPU's cache. The comparison on the device needs them unpadded. */
static size_t pitch_for(const struct math_survey *survey, size_t columns) {
    enum { FLOATS_IN_CACHE_LINE = 16 };
    bool padded = inputs_are_ramps(&survey->inputs) && !survey->compare_on_device;
    return columns + (padded ? FLOATS_IN_CACHE_LINE : 0);
}

struct math_batch *batch_new(struct job *job, const struct math_survey *survey,
                             const struct math_kernels *kernels,
                             struct math_differences *differences, size_t columns) {
    struct math_batch *batch = POOL_NEW(job->pool, struct math_batch);
    *batch = (struct math_batch){.job = job,
                                 .survey = survey,
                                 .kernels = kernels,
                                 .columns = columns,
                                 .pitch = pitch_for(survey, columns),
                                 .differences = differences,
                                 .queue = job_queue(job, 0)};
    make_operands(batch);
    for (size_t i = 0; i < output_count(batch) && job_passing(job); i++) {
        batch->output_buffers[i] = poisoned_buffer(batch, output_bytes(batch, i));
        if (survey->compare_on_device)
            batch->first_width[i] = pinned_memory(batch, STRANDS * row_bytes(batch, i));
    }
    if (survey->compare_on_device)
        batch->mark_buffer = job_buffer(job, sizeof batch->marks, batch->marks);
    return job_passing(job) ? batch : NULL;
}

static bool upload(const struct math_batch *batch, size_t operand, const void *memory,
                   size_t bytes) {
    return job_ok(batch->job,
                  OCL(clEnqueueWriteBuffer)(batch->queue, batch->operand_buffers[operand], CL_FALSE,
                                            0, bytes, memory, 0, NULL, NULL));
}

static bool upload_operands(struct math_batch *batch) {
    const struct math_survey *survey = batch->survey;
    if (inputs_are_ramps(&survey->inputs)) {
        for (size_t strand = 0; strand < STRANDS; strand++)
            batch->starts[strand] = inputs_ramp_start(strand, batch->first_column);
        return upload(batch, 0, batch->starts, sizeof batch->starts);
    }
    for (size_t i = 0; survey->rule.function.operands[i]; i++)
        if (!upload(batch, i, batch->operands[i],
                    STRANDS * batch->columns * operand_size(survey, i)))
            return false;
    return true;
}

static bool enqueue(const struct math_batch *batch, cl_kernel kernel, size_t columns, size_t rows) {
    const size_t global[] = {columns, rows}, local[] = {batch->kernels->group_size, 1};
    return job_ok(batch->job, OCL(clEnqueueNDRangeKernel)(batch->queue, kernel, 2, NULL, global,
                                                          local, 0, NULL, NULL));
}

static bool launch_width(const struct math_batch *batch, size_t place) {
    struct job *job = batch->job;
    cl_kernel kernel = batch->kernels->evaluate[place % program_kernel_count(batch->survey)];
    cl_uint width = (cl_uint)batch->survey->widths.items[place], count = 0;
    cl_mem buffers[MAX_OPERANDS + MAX_OUTPUTS];
    for (size_t i = 0; i < MAX_OPERANDS && batch->operand_buffers[i]; i++)
        buffers[count++] = batch->operand_buffers[i];
    for (size_t i = 0; i < output_count(batch); i++)
        buffers[count++] = batch->output_buffers[i];
    /* The first batch holds the edge values. It goes a width at a time, so that a crash names one.
     */
    bool first = batch->first_column == 0;
    if (first)
        job_evidence_ahead(job, "last_width", pool_printf(job->pool, "%u", width));
    cl_uint pitch = (cl_uint)batch->pitch;
    size_t group = batch->kernels->group_size,
           vectors = (STRANDS * batch->columns + width - 1) / width;
    return job_set_buffers(job, kernel, buffers, count) &&
           job_set_arg(job, kernel, count, sizeof pitch, &pitch) &&
           job_set_arg(job, kernel, count + 1, sizeof width, &width) &&
           (inputs_are_ramps(&batch->survey->inputs)
                ? enqueue(batch, kernel, batch->columns, (STRANDS + width - 1) / width)
                : enqueue(batch, kernel, (vectors + group - 1) / group * group, 1)) &&
           (!first || job_ok(job, OCL(clFinish)(batch->queue)));
}

static bool download(const struct math_batch *batch, cl_mem buffer, size_t offset, size_t bytes,
                     void *memory) {
    return job_ok(batch->job, OCL(clEnqueueReadBuffer)(batch->queue, buffer, CL_FALSE, offset,
                                                       bytes, memory, 0, NULL, NULL));
}

static bool compare_and_download(struct math_batch *batch, size_t output) {
    struct job *job = batch->job;
    cl_kernel kernel = batch->kernels->compare;
    cl_mem answers = batch->output_buffers[output];
    cl_uint first = (cl_uint)(output * MAX_WIDTHS * STRANDS);
    return job_set_buffers(job, kernel, (cl_mem[]){answers, batch->mark_buffer}, 2) &&
           job_set_arg(job, kernel, 2, sizeof first, &first) &&
           job_set_arg(job, kernel, 3, sizeof batch->stamp, &batch->stamp) &&
           enqueue(batch, kernel, row_bytes(batch, output) / sizeof(cl_uint), STRANDS) &&
           download(batch, batch->mark_buffer, first * sizeof(cl_uint), sizeof batch->marks[output],
                    batch->marks[output]) &&
           download(batch, answers, 0, STRANDS * row_bytes(batch, output),
                    batch->first_width[output]);
}

static bool map(struct math_batch *batch, size_t output) {
    cl_int error = CL_SUCCESS;
    batch->mapped[output] =
        OCL(clEnqueueMapBuffer)(batch->queue, batch->output_buffers[output], CL_FALSE, CL_MAP_READ,
                                0, output_bytes(batch, output), 0, NULL, NULL, &error);
    return job_ok(batch->job, error);
}

bool batch_launch(struct math_batch *batch) {
    bool well = upload_operands(batch);
    batch->stamp++;
    for (size_t place = 0; place < batch->survey->widths.count && well; place++)
        well = launch_width(batch, place);
    if (batch->first_column == 0)
        job_evidence_ahead(batch->job, "last_width", "any, past the first inputs");
    for (size_t output = 0; output < output_count(batch) && well; output++)
        well = batch->survey->compare_on_device ? compare_and_download(batch, output)
                                                : map(batch, output);
    return well && job_ok(batch->job, OCL(clFlush)(batch->queue));
}

static bool fetch_differences(struct math_batch *batch, size_t output) {
    size_t bytes = row_bytes(batch, output);
    if (batch->marks[output][0][0] != batch->stamp)
        return job_fail(batch->job, "the kernel that compares the widths did not run");
    for (size_t width = 0; width < batch->survey->widths.count; width++) {
        for (size_t strand = 0; strand < STRANDS; strand++) {
            char **fetched =
                width ? &batch->differences->strands[output][width] : &batch->first_width[output];
            batch->answers[output][width][strand] = NULL;
            if (width && batch->marks[output][width][strand] != batch->stamp)
                continue;
            *fetched = *fetched ? *fetched : pinned_memory(batch, STRANDS * bytes);
            if (!*fetched || (width && !download(batch, batch->output_buffers[output],
                                                 (width * OUTPUT_ROWS + strand) * bytes, bytes,
                                                 *fetched + strand * bytes)))
                return false;
            batch->answers[output][width][strand] = *fetched + strand * bytes;
        }
    }
    return job_ok(batch->job, OCL(clFinish)(batch->queue));
}

/* After a flush, the clFinish of rusticl 22.3 returns early, which is no fault of its math. */
static bool await_launch(const struct math_batch *batch) {
    cl_uint word = 0;
    return job_ok(batch->job,
                  OCL(clEnqueueReadBuffer)(batch->queue, batch->operand_buffers[0], CL_TRUE, 0,
                                           sizeof word, &word, 0, NULL, NULL));
}

bool batch_fetch(struct math_batch *batch) {
    bool well = await_launch(batch);
    for (size_t output = 0; output < output_count(batch) && well; output++) {
        if (batch->survey->compare_on_device)
            well = fetch_differences(batch, output);
        for (size_t width = 0; width < batch->survey->widths.count && batch->mapped[output];
             width++)
            for (size_t strand = 0; strand < STRANDS; strand++)
                batch->answers[output][width][strand] =
                    batch->mapped[output] +
                    (width * OUTPUT_ROWS + strand) * row_bytes(batch, output);
    }
    return well;
}

bool batch_release(struct math_batch *batch) {
    for (size_t output = 0; output < MAX_OUTPUTS && batch->mapped[output]; output++)
        if (!job_ok(batch->job,
                    OCL(clEnqueueUnmapMemObject)(batch->queue, batch->output_buffers[output],
                                                 batch->mapped[output], 0, NULL, NULL)))
            return false;
    return job_ok(batch->job, OCL(clFinish)(batch->queue));
}
