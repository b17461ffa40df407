/* Reads through each kind of sampler, against the host's model of one. */
#include "checks/probes/images/colors.h"

#include <math.h>

/* The kernels that declare their own samplers number them in this order. */
static const struct sampler_mode modes[] = {
    {"integer-none", CL_ADDRESS_NONE, .integer = true},
    {"integer-edge", CL_ADDRESS_CLAMP_TO_EDGE, .integer = true},
    {"integer-border", CL_ADDRESS_CLAMP, .integer = true},
    {"nearest-none", .addressing = CL_ADDRESS_NONE},
    {"nearest-edge", .addressing = CL_ADDRESS_CLAMP_TO_EDGE},
    {"nearest-border", .addressing = CL_ADDRESS_CLAMP},
    {"nearest-normalized-none", CL_ADDRESS_NONE, .normalized = true},
    {"nearest-normalized-edge", CL_ADDRESS_CLAMP_TO_EDGE, .normalized = true},
    {"nearest-normalized-border", CL_ADDRESS_CLAMP, .normalized = true},
    {"nearest-normalized-repeat", CL_ADDRESS_REPEAT, .normalized = true},
    {"nearest-normalized-mirror", CL_ADDRESS_MIRRORED_REPEAT, .normalized = true},
    {"linear-none", CL_ADDRESS_NONE, .linear = true},
    {"linear-edge", CL_ADDRESS_CLAMP_TO_EDGE, .linear = true},
    {"linear-border", CL_ADDRESS_CLAMP, .linear = true},
    {"linear-normalized-none", CL_ADDRESS_NONE, true, .linear = true},
    {"linear-normalized-edge", CL_ADDRESS_CLAMP_TO_EDGE, true, .linear = true},
    {"linear-normalized-border", CL_ADDRESS_CLAMP, true, .linear = true},
    {"linear-normalized-repeat", CL_ADDRESS_REPEAT, true, .linear = true},
    {"linear-normalized-mirror", CL_ADDRESS_MIRRORED_REPEAT, true, .linear = true},
    {0},
};

enum sampler_origin { FROM_HOST, FROM_PROPERTIES, FROM_KERNEL };

struct sample_plan {
    struct image_plan image;
    named_row_list modes;
    enum sampler_origin origin;
    size_t reads;
    /* Whether a layer may lie halfway between two. Apart, so that this fault hides no other. */
    bool ties;
};

static const void *read_plan(struct reader *reader, const struct node *with) {
    struct sample_plan *plan = POOL_NEW(reader->pool, struct sample_plan);
    plan->image = image_plan_read(reader, with);
    plan->modes = READ_ROWS(reader, node_get(with, "modes"), modes);
    plan->origin = (enum sampler_origin)read_choice(reader, node_get(with, "sampler"),
                                                    NAMES("host", "properties", "kernel"), 0);
    plan->reads = read_uint(reader, node_get(with, "reads"), 1, 1 << 16, 256);
    plan->ties = read_bool(reader, node_get(with, "ties"), false);
    return plan;
}

/* The sampler must report what it was made with, and outlive one release for each retain. */
static cl_sampler create_sampler(struct job *job, enum sampler_origin origin,
                                 const struct sampler_mode *mode) {
    cl_filter_mode filter = mode->linear ? CL_FILTER_LINEAR : CL_FILTER_NEAREST;
    /* Properties that have their default value are left out. */
    cl_sampler_properties properties[7] = {0}, *next = properties;
    const cl_sampler_properties choices[3][3] = {
        {CL_SAMPLER_NORMALIZED_COORDS, mode->normalized, CL_TRUE},
        {CL_SAMPLER_ADDRESSING_MODE, mode->addressing, CL_ADDRESS_CLAMP},
        {CL_SAMPLER_FILTER_MODE, filter, CL_FILTER_NEAREST}};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        if (choices[i][1] != choices[i][2]) {
            *next++ = choices[i][0];
            *next++ = choices[i][1];
        }
    }
    cl_int error = CL_SUCCESS;
    cl_sampler sampler =
        job_own_sampler(job,
                        origin == FROM_PROPERTIES
                            ? OCL(clCreateSamplerWithProperties)(job->context, properties, &error)
                            : OCL(clCreateSampler)(job->context, mode->normalized, mode->addressing,
                                                   filter, &error),
                        &error);
    bool right =
        sampler && job_ok(job, OCL(clRetainSampler)(sampler)) &&
        job_ok(job, OCL(clReleaseSampler)(sampler)) &&
        EXPECT_INFO(job, clGetSamplerInfo, sampler, CL_SAMPLER_CONTEXT, cl_context,
                    (uintptr_t)job->context) &&
        EXPECT_INFO(job, clGetSamplerInfo, sampler, CL_SAMPLER_NORMALIZED_COORDS, cl_bool,
                    mode->normalized) &&
        EXPECT_INFO(job, clGetSamplerInfo, sampler, CL_SAMPLER_ADDRESSING_MODE, cl_addressing_mode,
                    mode->addressing) &&
        EXPECT_INFO(job, clGetSamplerInfo, sampler, CL_SAMPLER_FILTER_MODE, cl_filter_mode, filter);
    return right ? sampler : NULL;
}

struct sample_run {
    struct job *job;
    const struct sample_plan *plan;
    cl_program program;
    /* Made at their first use. Some devices have few to give. */
    cl_sampler samplers[COUNT_OF(modes)];
};

static bool set_sampler(struct sample_run *run, cl_kernel kernel, const struct sampler_mode *mode) {
    cl_int number = (cl_int)(mode - modes);
    if (run->plan->origin == FROM_KERNEL)
        return job_set_arg(run->job, kernel, 3, sizeof number, &number);
    cl_sampler *sampler = &run->samplers[number];
    if (!*sampler)
        *sampler = create_sampler(run->job, run->plan->origin, mode);
    return *sampler && job_set_arg(run->job, kernel, 3, sizeof *sampler, sampler);
}

static bool can_filter(struct pixel_format format) {
    return format_lane_type(format) == SCALAR(FLOAT) &&
           !(format.embedded && format.type->class == CHANNEL_FLOAT);
}

/* False when the mode does not apply to the format. */
static bool sample(struct sample_run *run, struct pixel_format format,
                   const struct sampler_mode *mode) {
    if (mode->linear && !can_filter(format))
        return false;
    struct job *job = run->job;
    size_t count = run->plan->reads;
    struct test_image image =
        image_prepare(job, &run->plan->image, format, VALUES_TAME, mode->name);
    if (!image_create(job, &image, CL_MEM_READ_ONLY))
        return true;
    float *coordinates = POOL_ARRAY(job->pool, float, 4 * count);
    for (size_t i = 0; i < count; i++) {
        sampler_make_coordinate(&image.host, mode, &image.rng, coordinates + 4 * i);
        float *layer = coordinates + 4 * i + image.host.axes;
        if (!run->plan->ties && *layer - floorf(*layer) == 0.5F)
            *layer -= 0.125F;
    }
    cl_mem arguments[] = {image.memory, job_buffer(job, 4 * count * sizeof(float), coordinates),
                          colors_buffer(job, count)};
    cl_kernel kernel = image_kernel(job, &run->program, &image, mode->integer ? "fetch" : "sample");
    if (job_set_buffers(job, kernel, arguments, COUNT_OF(arguments)) &&
        set_sampler(run, kernel, mode) && job_launch(job, kernel, count, 0))
        colors_expect_read(job,
                           &(struct color_reads){&image, count, coordinates, mode, arguments[2]});
    return true;
}

static void sample_all(struct sample_run *run, const format_list *formats,
                       const named_row_list *chosen) {
    size_t tried = 0;
    LIST_EACH (format, *formats)
        LIST_EACH (mode, *chosen)
            tried += sample(run, *format, *mode);
    if (!tried)
        job_skip(run->job, "linear filtering is undefined for these formats");
}

static void run_sample(struct job *job, const void *parameters) {
    const struct sample_plan *plan = parameters;
    struct sample_run run = {.job = job, .plan = plan};
    if (plan->origin == FROM_PROPERTIES && !step_needs_version(job, 200))
        return;
    if (plan->image.per != PER_MODE) {
        format_groups groups = image_plan_groups(job, &plan->image, CL_MEM_READ_ONLY);
        LIST_EACH (group, groups)
            if (job_check(job, "%s", group->name))
                sample_all(&run, &group->formats, &plan->modes);
        return;
    }
    format_list formats = image_plan_formats(job, &plan->image, CL_MEM_READ_ONLY);
    LIST_EACH (mode, plan->modes)
        if (formats.count && job_check(job, "%s", ((const struct sampler_mode *)*mode)->name))
            sample_all(&run, &formats, &(named_row_list){.items = mode, .count = 1});
}

const struct probe probe_image_sample = {
    .name = "image-sample",
    .keys = NAMES(IMAGE_PLAN_KEYS, "per", "modes", "sampler", "reads", "ties"),
    .needs_source = true,
    .read = read_plan,
    .run = run_sample};
