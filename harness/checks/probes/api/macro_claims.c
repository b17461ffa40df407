/* Probe `macro-claims`: the compiler defines the macro of an extension or a feature exactly when
 * the device lists it. */
#include "checks/probes/probe.h"

#include "base/text.h"
#include "checks/probes/api/names.h"

static const void *read_macros(struct reader *reader, const struct node *with) {
    string_list macros = read_texts(reader, read_required(reader, with, "macros"));
    LIST_EACH (macro, macros)
        if (!text_starts_with(*macro, "cl") && !text_starts_with(*macro, "__opencl_c_"))
            read_error(reader, node_get(with, "macros"), "'%s' names no extension or feature",
                       *macro);
    return pool_copy(reader->pool, &macros, sizeof macros);
}

/* For each macro, whether it is defined; NULL on an error. */
static const cl_uint *ask_compiler(struct job *job, const string_list *macros) {
    struct text source = {.pool = job->pool};
    text_add(&source, "kernel void k(global uint *defined) {\n");
    for (size_t i = 0; i < macros->count; i++)
        text_add(&source, "#ifdef %s\ndefined[%zu] = 1;\n#endif\n", macros->items[i], i);
    text_add(&source, "}\n");
    size_t bytes = macros->count * sizeof(cl_uint);
    cl_mem defined = job_buffer(job, bytes, pool_alloc(job->pool, bytes, 1));
    /* Some extensions exist in the newer languages only. */
    const char *options = *job->options ? job->options : ocl_newest_std(job->device);
    cl_kernel kernel = job_kernel(job, job_build(job, text_string(&source), options), "k");
    if (!job_set_buffers(job, kernel, &defined, 1) || !job_launch(job, kernel, 1, 0))
        return NULL;
    return job_read(job, defined, bytes);
}

static void run_macros(struct job *job, const void *parameters) {
    const string_list *macros = parameters;
    const cl_uint *defined = ask_compiler(job, macros);
    for (size_t i = 0; defined && i < macros->count; i++) {
        const char *macro = macros->items[i];
        if (!job_check(job, "%s", check_name_of(job->pool, macro)))
            continue;
        bool listed = ocl_has_extension(job->device, macro) || ocl_has_feature(job->device, macro);
        if (listed && !defined[i])
            job_fail(job, "the device lists %s, but the compiler does not define it", macro);
        else if (!listed && defined[i])
            job_fail(job, "the compiler defines %s, but the device does not list it", macro);
    }
}

const struct probe probe_macro_claims = {
    .name = "macro-claims", .keys = NAMES("macros"), .read = read_macros, .run = run_macros};
