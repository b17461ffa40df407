#include "checks/kinds/kernel/outputs.h"

#include "base/stats.h"
#include "base/text.h"
#include "checks/kinds/kernel/fields.h"
#include "os/files.h"

#include <errno.h>
#include <math.h>

double outputs_share(const struct scalar_type *type) {
    if (type->class != SCALAR_FLOAT)
        return 0;
    return type == SCALAR(HALF) ? 1e-2 : type == SCALAR(FLOAT) ? 1e-4 : 1e-10;
}

double outputs_typical_value(struct pool *pool, const struct binding *binding, const void *values) {
    enum { SAMPLE = 1000 };
    const struct kernel_argument *argument = binding->argument;
    const struct scalar_type *type = argument->type.scalar;
    size_t lanes = argument->count * argument->type.stride;
    LIST(double) sample = {0};
    for (size_t i = 0; i < lanes; i += (lanes / SAMPLE) | 1) {
        uint64_t bits = scalar_load(type, values, i);
        double value = (double)scalar_value(type, bits);
        if (isnormal(value) && bits != scalar_load(type, binding->initial, i))
            LIST_PUSH(pool, sample, fabs(value));
    }
    return sample.count ? stats_median(sample.items, sample.count) : 0;
}

/* A recorded output keeps its own tolerance. Any other gets the one that recording would give. */
static struct comparison comparison_with(struct pool *pool, const struct binding *output,
                                         const void *saved) {
    const struct kernel_argument *argument = output->argument;
    struct vector_type type = argument->type;
    struct comparison comparison = {type.scalar,         saved,
                                    output->actual,      argument->count * type.stride,
                                    argument->tolerance, output->ignored};
    if (output->expected)
        return comparison;
    double share = outputs_share(type.scalar);
    comparison.tolerance = (struct tolerance){
        .relative = share, .absolute = share * outputs_typical_value(pool, output, saved)};
    bool *padding = POOL_ARRAY(pool, bool, comparison.count);
    for (size_t lane = 0; lane < comparison.count; lane++)
        padding[lane] = lane % type.stride >= type.width;
    comparison.ignored = padding;
    return comparison;
}

struct outputs_stepping {
    struct job *job;
    bool recorded;
    size_t outputs, compared;
    /* The outputs that the old driver does not repeat. */
    struct text unsteady;
};

static void step_output(struct outputs_stepping *stepping, const struct binding *output) {
    struct job *job = stepping->job;
    if (stepping->recorded && !output->expected)
        return;
    const char *path = pool_printf(job->pool, "%s/%zu", job->scratch, stepping->outputs++);
    size_t bytes = argument_bytes(output->argument), size = 0;
    if (job->outputs == OUTPUTS_SAVE && !file_replace(path, output->actual, bytes)) {
        job_error(job, "cannot write %s: %s", path, strerror(errno));
        return;
    }
    const void *saved = file_read(job->pool, path, bytes, &size);
    if (!saved && errno == ENOENT) {
        text_add_item(&stepping->unsteady, ", ", "%s", output->argument->label);
        return;
    }
    if (!saved || size != bytes) {
        job_error(job, "cannot read all of %s", path);
        return;
    }
    struct comparison comparison = comparison_with(job->pool, output, saved);
    stepping->compared++;
    if (job->outputs == OUTPUTS_CHECK)
        job_compare(job, output->argument->label, &comparison);
    else if (compare_arrays(&comparison).wrong)
        remove(path);
}

void outputs_take_step(const struct prepared *run) {
    struct job *job = run->job;
    struct outputs_stepping stepping = {job, run->plan->recorded, .unsteady.pool = job->pool};
    for (size_t i = 0; i < run->plan->arguments.count; i++) {
        const struct binding *binding = &run->bindings[i];
        const struct kernel_argument *argument = binding->argument;
        if (!binding->memory || !binding_read_back(job, binding))
            continue;
        if (!argument->fields.count)
            step_output(&stepping, binding);
        for (size_t f = 0; f < argument->fields.count; f++) {
            struct binding column = binding->columns[f];
            column.actual =
                fields_gather(job->pool, argument, &argument->fields.items[f], binding->actual);
            step_output(&stepping, &column);
        }
    }
    if (stepping.unsteady.length)
        job_note(job, "the old driver does not repeat its own %s", stepping.unsteady.data);
    if (!stepping.compared)
        job_skip(job, "requires an output that the old driver repeats");
}
