/* Sends numbered packets through a pipe, from one kernel of the case's source to another. */
#include "checks/probes/steps.h"

#include <stdlib.h>

struct pipe_plan {
    const char *writer, *reader;
    size_t packets, lanes, global, local;
    /* Packets must arrive in order within each aligned run of this many. */
    size_t run;
    /* A later pass starts wherever the last left the pipe's storage. */
    size_t passes;
};

static const void *read_plan(struct reader *reader, const struct node *with) {
    enum { MOST = 1 << 20 };
    struct pipe_plan plan = {
        .writer = read_text(reader, read_required(reader, with, "writer"), ""),
        .reader = read_text(reader, read_required(reader, with, "reader"), ""),
        .packets = read_uint(reader, read_required(reader, with, "packets"), 1, MOST, 1),
        .lanes = read_uint(reader, node_get(with, "lanes"), 1, 256, 1),
        .global = read_uint(reader, read_required(reader, with, "global"), 1, MOST, 1),
        .local = read_uint(reader, node_get(with, "local"), 1, MOST, 0),
        .run = read_uint(reader, node_get(with, "run"), 1, MOST, 1),
        .passes = read_uint(reader, node_get(with, "passes"), 1, 1000, 1),
    };
    if (plan.packets % plan.run)
        read_error(reader, with, "'packets' must be a multiple of 'run'");
    return pool_copy(reader->pool, &plan, sizeof plan);
}

static int compare_runs(const void *a, const void *b) {
    cl_uint left = *(const cl_uint *)a, right = *(const cl_uint *)b;
    return (left > right) - (left < right);
}

/* Each kernel takes the pipe, its packets, and a count of the calls that gave the wrong answer. */
static bool run_end(struct job *job, const struct pipe_plan *plan, cl_program *program,
                    const char *name, cl_mem pipe, cl_mem packets) {
    cl_uint none = 0;
    cl_mem arguments[] = {pipe, packets, job_buffer(job, sizeof none, &none)};
    const char *options =
        pool_printf(job->pool, "-DLANES=%zu -DPACKETS=%zu", plan->lanes, plan->packets);
    cl_kernel kernel = step_kernel(job, program, options, name);
    return job_set_buffers(job, kernel, arguments, COUNT_OF(arguments)) &&
           job_launch(job, kernel, plan->global, plan->local) &&
           job_expect_words(job, pool_printf(job->pool, "wrong answers in %s", name), &none,
                            job_read(job, arguments[2], sizeof none), 1);
}

static void run_pipe(struct job *job, const void *parameters) {
    const struct pipe_plan *plan = parameters;
    size_t words = plan->packets * plan->lanes, packet_bytes = plan->lanes * sizeof(cl_uint);
    cl_int error = CL_SUCCESS;
    cl_mem pipe = job_own_mem(job,
                              OCL(clCreatePipe)(job->context, 0, (cl_uint)packet_bytes,
                                                (cl_uint)plan->packets, NULL, &error),
                              &error);
    bool right =
        pipe && EXPECT_INFO(job, clGetPipeInfo, pipe, CL_PIPE_PACKET_SIZE, cl_uint, packet_bytes) &&
        EXPECT_INFO(job, clGetPipeInfo, pipe, CL_PIPE_MAX_PACKETS, cl_uint, plan->packets) &&
        EXPECT_INFO(job, clGetMemObjectInfo, pipe, CL_MEM_TYPE, cl_uint, CL_MEM_OBJECT_PIPE);
    cl_program program = NULL;
    cl_uint *sent = POOL_ARRAY(job->pool, cl_uint, words), number = 0;
    for (size_t pass = 0; right && pass < plan->passes; pass++) {
        for (size_t i = 0; i < words; i++)
            sent[i] = ++number;
        size_t bytes = words * sizeof *sent;
        cl_mem out = job_buffer(job, bytes, pool_alloc(job->pool, bytes, 1));
        right = run_end(job, plan, &program, plan->writer, pipe, job_buffer(job, bytes, sent)) &&
                run_end(job, plan, &program, plan->reader, pipe, out);
        void *received = right ? job_read(job, out, bytes) : NULL;
        if (received)
            qsort(received, plan->packets / plan->run, plan->run * packet_bytes, compare_runs);
        right = job_expect_words(job, "received, with its runs sorted", sent, received, words);
    }
}

const struct probe probe_pipe = {
    .name = "pipe",
    .keys = NAMES("writer", "reader", "packets", "lanes", "global", "local", "run", "passes"),
    .needs_source = true,
    .read = read_plan,
    .run = run_pipe};
