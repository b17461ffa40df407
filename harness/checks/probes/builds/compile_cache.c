/* A program that is edited and built again, step by step: no cache may answer with an earlier one.
 */
#include "checks/probes/builds/spelling.h"
#include "checks/probes/guest/visit.h"
#include "checks/probes/probe.h"

#include "opencl/trace.h"

struct cache_edit {
    const char *name, *source, *options;
    text_table files;
    cl_uint writes;
};

struct cache_plan {
    LIST(struct cache_edit) edits;
    bool own_processes;
};

static const void *read_edits(struct reader *reader, const struct node *with) {
    struct cache_plan *plan = POOL_NEW(reader->pool, struct cache_plan);
    plan->own_processes =
        read_choice(reader, node_get(with, "in"), NAMES("process", "processes"), 0);
    const struct node *steps = read_required(reader, with, "steps");
    if (!read_map(reader, steps, "steps by their names", NULL))
        return plan;
    if (steps->count < 2)
        read_error(reader, steps, "it takes two steps to try a cache");
    struct cache_edit edit = {.options = ""};
    for (size_t i = 0; i < steps->count; i++) {
        const struct node *step = node_value(steps, i);
        if (!read_map(reader, step, "a step", NAMES("source", "options", "files", "writes")))
            continue;
        const struct node *source =
            i ? node_get(step, "source") : read_required(reader, step, "source");
        edit = (struct cache_edit){
            node_key(steps, i)->text, spelling_read(reader, source, edit.source),
            spelling_read(reader, node_get(step, "options"), edit.options),
            spelling_read_files(reader, node_get(step, "files")),
            (cl_uint)read_uint(reader, read_required(reader, step, "writes"), 1, UINT32_MAX, 1)};
        LIST_PUSH(reader->pool, plan->edits, edit);
    }
    return plan;
}

static const cl_uint *output_here(struct job *job, const char *source, const char *options) {
    cl_mem out = job_buffer(job, sizeof(cl_uint), &(cl_uint){0});
    cl_kernel kernel = job_kernel(job, job_build(job, source, options), "k");
    return job_set_buffers(job, kernel, &out, 1) && job_launch(job, kernel, 1, 0)
               ? job_read(job, out, sizeof(cl_uint))
               : NULL;
}

static const cl_uint *output_of_new_process(struct job *job, const char *source,
                                            const char *options) {
    struct guest_visit visit;
    struct application_script script = {.until = STEP_LAUNCH, .source = source, .options = options};
    /* How it ends is for other cases to judge. */
    if (!visit_run(job, script, STEP_RELEASE, &visit) ||
        (!visit.output.given && !visit_went_well(job, &visit)))
        return NULL;
    return pool_copy(job->pool, &(cl_uint){(cl_uint)visit.output.value}, sizeof(cl_uint));
}

static const cl_uint *output_of(struct job *job, const struct cache_plan *plan,
                                const struct cache_edit *edit, const char *folder) {
    const struct spelling spelling = {"", folder};
    return (plan->own_processes ? output_of_new_process
                                : output_here)(job, spelling_of(job->pool, edit->source, spelling),
                                               spelling_of(job->pool, edit->options, spelling));
}

static void check_edit(struct job *job, const struct cache_plan *plan,
                       const struct cache_edit *edit, const cl_uint *output) {
    if (!output || *output == edit->writes)
        return;
    for (const struct cache_edit *earlier = plan->edits.items; earlier < edit; earlier++) {
        if (earlier->writes == *output) {
            job_symptom(job, STAGE_VALUES, "stale-kernel");
            job_fail(job, "the kernel wrote %u, expected %u: it is still that of the step '%s'",
                     *output, edit->writes, earlier->name);
            return;
        }
    }
    job_expect_words(job, "out", &edit->writes, output, 1);
}

static void run(struct job *job, const void *parameters) {
    const struct cache_plan *plan = parameters;
    if (trace_is_recording()) {
        trace_refuse("it edits headers in a folder");
        return;
    }
    const char *folder = spelling_folder(job);
    LIST_EACH (edit, plan->edits) {
        if (!folder || !spelling_write_files(job, folder, &edit->files))
            return;
        bool last = edit + 1 == plan->edits.items + plan->edits.count;
        /* A step whose result is settled must still leave something stale for the next. */
        if (job_check(job, "%s", edit->name))
            check_edit(job, plan, edit, output_of(job, plan, edit, folder));
        else if (!last && job_wants(job, edit[1].name) && !text_list_has(&job->fatal, edit->name))
            output_of(job, plan, edit, folder);
        job_check_end(job);
    }
}

const struct probe probe_compile_cache = {
    .name = "compile-cache",
    .keys = NAMES("steps", "in"),
    .read = read_edits,
    .run = run,
};
