/* Probe `event-graph`: spreads random commands on a few buffers over several queues, with just the
 * events that their data hazards need. The outcome must be that of running them one by one. */
#include "checks/probes/probe.h"

#include "base/rng.h"

#include <string.h>

enum { BUFFERS = 6, ELEMENTS = 1024, BYTES = ELEMENTS * sizeof(cl_uint), MAX_QUEUES = 16 };

struct graph_plan {
    size_t queues, commands, graphs;
    bool out_of_order;
};

enum graph_action { ACTION_READ, ACTION_WRITE, ACTION_COPY, ACTION_KERNEL, ACTION_COUNT };

struct graph_command {
    enum graph_action action;
    size_t queue, source, target;
    cl_event event;
    /* What is written, or what was read and what should have been. */
    cl_uint *host, *expected;
};

struct event_graph {
    struct job *job;
    const struct graph_plan *plan;
    cl_kernel kernel;
    cl_command_queue queues[MAX_QUEUES];
    cl_mem buffers[BUFFERS];
    cl_uint model[BUFFERS][ELEMENTS];
    /* Holds every command back until all are queued, so that a missed wait has time to show. */
    cl_event gate;
    LIST(struct graph_command) commands;
};

static const void *read_plan(struct reader *reader, const struct node *with) {
    struct graph_plan *plan = POOL_NEW(reader->pool, struct graph_plan);
    plan->queues = read_uint(reader, node_get(with, "queues"), 1, MAX_QUEUES, 1);
    plan->commands = read_uint(reader, node_get(with, "commands"), 1, 1000, 100);
    plan->graphs = read_uint(reader, node_get(with, "graphs"), 1, 100, 1);
    plan->out_of_order = read_bool(reader, node_get(with, "out_of_order"), false);
    return plan;
}

static bool writes(const struct graph_command *command, size_t buffer) {
    return command->action != ACTION_READ && command->target == buffer;
}

static bool reads(const struct graph_command *command, size_t buffer) {
    return command->action != ACTION_WRITE && command->source == buffer;
}

/* For each buffer that it uses: the last writer, and for a writer the readers since. */
static cl_uint collect_waits(const struct event_graph *graph, const struct graph_command *command,
                             cl_event *waits) {
    bool written[BUFFERS] = {false};
    cl_uint count = 0;
    for (size_t i = graph->commands.count; i-- > 0;) {
        const struct graph_command *earlier = &graph->commands.items[i];
        bool hazard = false;
        for (size_t b = 0; b < BUFFERS; b++) {
            if (written[b])
                continue;
            written[b] = writes(earlier, b);
            hazard = hazard || (writes(command, b) && (written[b] || reads(earlier, b))) ||
                     (reads(command, b) && written[b]);
        }
        if (hazard && (graph->plan->out_of_order || earlier->queue != command->queue))
            waits[count++] = earlier->event;
    }
    if (!count)
        waits[count++] = graph->gate;
    return count;
}

/* Enqueues the command, and applies it to the model. */
static cl_int issue(struct event_graph *graph, struct graph_command *command, cl_uint salt) {
    struct pool *pool = graph->job->pool;
    cl_event *waits = POOL_ARRAY(pool, cl_event, graph->commands.count + 1);
    cl_uint count = collect_waits(graph, command, waits);
    cl_command_queue queue = graph->queues[command->queue];
    cl_mem pair[] = {graph->buffers[command->target], graph->buffers[command->source]};
    cl_uint *target = graph->model[command->target], *source = graph->model[command->source];
    switch (command->action) {
    case ACTION_READ:
        command->host = POOL_ARRAY(pool, cl_uint, ELEMENTS);
        command->expected = pool_copy(pool, source, BYTES);
        return OCL(clEnqueueReadBuffer)(queue, pair[1], CL_FALSE, 0, BYTES, command->host, count,
                                        waits, &command->event);
    case ACTION_WRITE:
        for (cl_uint i = 0; i < ELEMENTS; i++)
            target[i] = salt + i;
        command->host = pool_copy(pool, target, BYTES);
        return OCL(clEnqueueWriteBuffer)(queue, pair[0], CL_FALSE, 0, BYTES, command->host, count,
                                         waits, &command->event);
    case ACTION_COPY:
        memcpy(target, source, BYTES);
        return OCL(clEnqueueCopyBuffer)(queue, pair[1], pair[0], 0, 0, BYTES, count, waits,
                                        &command->event);
    default:
        for (size_t i = 0; i < ELEMENTS; i++)
            target[i] = target[i] * 3 + source[i] + salt;
        job_set_buffers(graph->job, graph->kernel, pair, 2);
        job_set_arg(graph->job, graph->kernel, 2, sizeof salt, &salt);
        return OCL(clEnqueueNDRangeKernel)(queue, graph->kernel, 1, NULL, &(size_t){ELEMENTS}, NULL,
                                           count, waits, &command->event);
    }
}

static void add_command(struct event_graph *graph, struct rng *rng, enum graph_action action,
                        size_t source) {
    struct graph_command command = {.action = action, .source = source};
    command.queue = rng_below(rng, graph->plan->queues);
    command.target = (source + 1 + rng_below(rng, BUFFERS - 1)) % BUFFERS;
    cl_int error = issue(graph, &command, (cl_uint)rng_next(rng));
    if (job_own_event(graph->job, command.event, &error))
        LIST_PUSH(graph->job->pool, graph->commands, command);
}

static void run_graph(struct event_graph *graph, struct rng rng) {
    struct job *job = graph->job;
    const struct graph_plan *plan = graph->plan;
    cl_int error = CL_SUCCESS;
    for (size_t q = 0; q < plan->queues; q++)
        graph->queues[q] =
            job_queue(job, plan->out_of_order ? CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE : 0);
    for (size_t b = 0; b < BUFFERS; b++)
        graph->buffers[b] = job_buffer(job, BYTES, graph->model[b]);
    graph->gate = job_own_event(job, OCL(clCreateUserEvent)(job->context, &error), &error);
    if (!job_passing(job))
        return;
    for (size_t i = 0; i < plan->commands && job_passing(job); i++) {
        enum graph_action action = (enum graph_action)rng_below(&rng, ACTION_COUNT);
        add_command(graph, &rng, action, rng_below(&rng, BUFFERS));
    }
    for (size_t b = 0; b < BUFFERS && job_passing(job); b++)
        add_command(graph, &rng, ACTION_READ, b);
    job_ok(job, OCL(clSetUserEventStatus)(graph->gate, CL_COMPLETE));
    for (size_t q = 0; q < plan->queues; q++)
        job_ok(job, OCL(clFlush)(graph->queues[q]));
    for (size_t q = 0; q < plan->queues; q++)
        job_ok(job, OCL(clFinish)(graph->queues[q]));
    for (size_t i = 0; i < graph->commands.count && job_passing(job); i++) {
        const struct graph_command *read = &graph->commands.items[i];
        if (read->expected)
            job_expect_words(job,
                             pool_printf(job->pool, "command %zu read buffer%zu", i, read->source),
                             read->expected, read->host, ELEMENTS);
    }
}

static void run_plan(struct job *job, const void *parameters) {
    const struct graph_plan *plan = parameters;
    if (plan->out_of_order && !(ocl_device_number(job->device->id, CL_DEVICE_QUEUE_PROPERTIES) &
                                CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)) {
        job_skip(job, "requires out-of-order queues");
        return;
    }
    cl_kernel kernel = job_kernel(job, job_build(job, job->source, job->options), "blend");
    for (size_t i = 0; i < plan->graphs && job_passing(job); i++) {
        struct event_graph *graph = POOL_NEW(job->pool, struct event_graph);
        graph->job = job;
        graph->plan = plan;
        graph->kernel = kernel;
        run_graph(graph, rng_stream(job->seed, i));
        job_progress(job);
    }
}

const struct probe probe_event_graph = {.name = "event-graph",
                                        .keys =
                                            NAMES("queues", "commands", "graphs", "out_of_order"),
                                        .needs_source = true,
                                        .read = read_plan,
                                        .run = run_plan};
