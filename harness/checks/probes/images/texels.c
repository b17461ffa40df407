/* Conversions between colours and pixels, in each format: kernel reads and writes, and fills. */
#include "checks/probes/images/colors.h"

#include <math.h>
#include <string.h>

struct texel_access {
    const char *name;
    /* What the formats are listed for. */
    cl_mem_flags listed_for;
    bool reads, writes;
};

static const struct texel_access accesses[] = {
    {"read", CL_MEM_READ_ONLY, true, false},
    {"write", CL_MEM_WRITE_ONLY, false, true},
    {"update", CL_MEM_KERNEL_READ_AND_WRITE, true, true},
    {0},
};

struct texels_plan {
    struct image_plan image;
    const struct texel_access *access;
    /* Whether normalized channels are given NaN too. Apart, so that this fault hides no other. */
    bool nan;
};

static const void *read_plan(struct reader *reader, const struct node *with) {
    struct texels_plan *plan = POOL_NEW(reader->pool, struct texels_plan);
    plan->image = image_plan_read(reader, with);
    plan->access = READ_ROW(reader, node_get(with, "access"), accesses);
    plan->nan = read_bool(reader, node_get(with, "nan"), false);
    return plan;
}

static bool access_format(struct job *job, const struct texels_plan *plan, cl_program *program,
                          struct pixel_format format) {
    static const struct sampler_mode direct = {"with no sampler", CL_ADDRESS_NONE, .integer = true};
    const struct texel_access *access = plan->access;
    struct test_image image = image_prepare(job, &plan->image, format, VALUES_EXTREME, "");
    if (!image_create(job, &image,
                      access->reads && access->writes ? CL_MEM_READ_WRITE : access->listed_for))
        return false;
    size_t count = image.texels, position[3];
    float *coordinates = POOL_ARRAY(job->pool, float, 4 * count);
    double *colors = POOL_ARRAY(job->pool, double, 4 * count);
    bool *written = POOL_ARRAY(job->pool, bool, count);
    for (size_t i = 0; i < count; i++) {
        colors_locate(&image, i, position);
        for (size_t axis = 0; axis < 3; axis++)
            coordinates[4 * i + axis] = (float)position[axis];
        format_make_color(format, i, VALUES_EXTREME, &image.rng, colors + 4 * i);
        written[i] = true;
    }
    for (size_t i = 0; !plan->nan && format.type->class != CHANNEL_FLOAT && i < 4 * count; i++)
        colors[i] = isnan(colors[i]) ? 0 : colors[i];
    size_t bytes = 4 * count * sizeof(float);
    cl_mem arguments[] = {image.memory, job_buffer(job, bytes, coordinates),
                          job_buffer(job, bytes, colors_pack(job->pool, format, colors, count)),
                          colors_buffer(job, count)};
    cl_kernel kernel = image_kernel(job, program, &image, access->name);
    if (!job_set_buffers(job, kernel, arguments, COUNT_OF(arguments)) ||
        !job_launch(job, kernel, count, 0))
        return false;
    struct color_reads reads = {&image, count, coordinates, &direct, arguments[3]};
    return (!access->reads || colors_expect_read(job, &reads)) &&
           (!access->writes || colors_expect_stored(job, &image, colors, written));
}

static void run_texels(struct job *job, const void *parameters) {
    const struct texels_plan *plan = parameters;
    bool writes = plan->access->writes;
    if (writes && plan->image.type->axes == 3 &&
        !ocl_has_extension(job->device, "cl_khr_3d_image_writes")) {
        job_skip(job, "requires cl_khr_3d_image_writes");
        return;
    }
    bool srgb_allowed = !writes || ocl_has_extension(job->device, "cl_khr_srgb_image_writes");
    cl_program program = NULL;
    format_groups groups = image_plan_groups(job, &plan->image, plan->access->listed_for);
    LIST_EACH (group, groups) {
        if (!job_check(job, "%s", group->name))
            continue;
        size_t tried = 0;
        LIST_EACH (format, group->formats) {
            if (format->order->srgb && !srgb_allowed)
                continue;
            access_format(job, plan, &program, *format);
            tried++;
        }
        if (!tried)
            job_skip(job, "requires cl_khr_srgb_image_writes");
    }
}

const struct probe probe_image_texels = {.name = "image-texels",
                                         .keys = NAMES(IMAGE_PLAN_KEYS, "per", "access", "nan"),
                                         .needs_source = true,
                                         .read = read_plan,
                                         .run = run_texels};

/* Overlapping fills: each texel ends with the last colour that covered it. */
static bool fill_format(struct job *job, const struct image_plan *plan,
                        struct pixel_format format) {
    enum { FILLS = 5 };
    struct test_image image = image_prepare(job, plan, format, VALUES_TAME, "");
    if (!image_create(job, &image, CL_MEM_READ_ONLY))
        return false;
    double *colors = POOL_ARRAY(job->pool, double, 4 * image.texels);
    bool *written = POOL_ARRAY(job->pool, bool, image.texels);
    for (size_t fill = 0; fill < FILLS; fill++) {
        double color[4];
        size_t origin[3], region[3], at[3];
        format_make_color(format, fill, VALUES_TAME, &image.rng, color);
        image_random_box(image.host.size, &image.rng, origin, region);
        if (!job_ok(job, OCL(clEnqueueFillImage)(job->queue, image.memory,
                                                 colors_pack(job->pool, format, color, 1), origin,
                                                 region, 0, NULL, NULL)))
            return false;
        for (size_t i = 0; i < image.texels; i++) {
            colors_locate(&image, i, at);
            if (at[0] - origin[0] < region[0] && at[1] - origin[1] < region[1] &&
                at[2] - origin[2] < region[2]) {
                memcpy(colors + 4 * i, color, sizeof color);
                written[i] = true;
            }
        }
    }
    return colors_expect_stored(job, &image, colors, written);
}

static void run_fill(struct job *job, const void *parameters) {
    const struct texels_plan *plan = parameters;
    if (!step_needs_version(job, 120))
        return;
    format_groups groups = image_plan_groups(job, &plan->image, CL_MEM_READ_ONLY);
    LIST_EACH (group, groups)
        if (job_check(job, "%s", group->name))
            LIST_EACH (format, group->formats)
                fill_format(job, &plan->image, *format);
}

const struct probe probe_image_fill = {.name = "image-fill",
                                       .keys = NAMES(IMAGE_PLAN_KEYS, "per"),
                                       .read = read_plan,
                                       .run = run_fill};
