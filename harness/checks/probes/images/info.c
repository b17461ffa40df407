/* What a device says of its images: to the host, to kernels, and in its lists of formats. */
#include "checks/probes/images/colors.h"

#include "base/text.h"

static bool expect_host_info(struct job *job, const struct test_image *image) {
    cl_image_desc shape = image_describe(image);
    cl_image_format format = format_code(image->host.format);
    uint64_t format_bits;
    memcpy(&format_bits, &format, sizeof format_bits);
    cl_mem memory = image->memory;
#define EXPECT(query, type, value)                                                                 \
    EXPECT_NAMED_INFO(job, clGetImageInfo, memory, query, #query, type, value)
    bool right =
        EXPECT_INFO(job, clGetMemObjectInfo, memory, CL_MEM_TYPE, cl_uint, shape.image_type) &&
        EXPECT(CL_IMAGE_FORMAT, cl_image_format, format_bits) &&
        EXPECT(CL_IMAGE_ELEMENT_SIZE, size_t, image->pixel_bytes) &&
        EXPECT(CL_IMAGE_WIDTH, size_t, shape.image_width) &&
        EXPECT(CL_IMAGE_HEIGHT, size_t, shape.image_height) &&
        EXPECT(CL_IMAGE_DEPTH, size_t, shape.image_depth);
    return right && (job->device->version < 120 ||
                     (EXPECT(CL_IMAGE_ARRAY_SIZE, size_t, shape.image_array_size) &&
                      EXPECT(CL_IMAGE_BUFFER, cl_mem, (uintptr_t)image->buffer) &&
                      EXPECT(CL_IMAGE_NUM_MIP_LEVELS, cl_uint, 0) &&
                      EXPECT(CL_IMAGE_NUM_SAMPLES, cl_uint, 0)));
}

static bool expect_pitches(struct job *job, const struct test_image *image) {
    const struct host_image *host = &image->host;
    size_t row = image->buffer ? image->buffer_pitch : host->size[0] * image->pixel_bytes;
    size_t slice = host->axes == 3 || host->array ? row * (host->axes > 1 ? host->size[1] : 1) : 0;
    cl_mem memory = image->memory;
    return EXPECT(CL_IMAGE_ROW_PITCH, size_t, row) && EXPECT(CL_IMAGE_SLICE_PITCH, size_t, slice);
#undef EXPECT
}

static bool expect_kernel_info(struct job *job, cl_program *program,
                               const struct test_image *image) {
    cl_image_desc shape = image_describe(image);
    size_t width = shape.image_width, height = shape.image_height, depth = shape.image_depth;
    /* The CLK_ names of orders and channel types have the values of the CL_ ones. */
    size_t answers[] = {image->host.format.order->code,
                        image->host.format.type->code,
                        width,
                        height,
                        depth,
                        shape.image_array_size,
                        height ? width : 0,
                        height,
                        depth};
    cl_uint expected[COUNT_OF(answers)], zeros[COUNT_OF(answers)] = {0};
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        expected[i] = (cl_uint)answers[i];
    cl_mem arguments[] = {image->memory, job_buffer(job, sizeof zeros, zeros)};
    cl_kernel kernel =
        step_kernel(job, program, image_build_options(job->pool, image->type), "describe");
    if (!job_set_buffers(job, kernel, arguments, 2) || !job_launch(job, kernel, 1, 0))
        return false;
    return job_expect_words(job, pool_printf(job->pool, "%s, answers", image->label), expected,
                            job_read(job, arguments[1], sizeof expected), COUNT_OF(expected));
}

static const void *read_image(struct reader *reader, const struct node *with) {
    struct image_plan plan = image_plan_read(reader, with);
    return pool_copy(reader->pool, &plan, sizeof plan);
}

static void run_info(struct job *job, const void *parameters) {
    enum { HOST, PITCHES, KERNEL };
    static const char *const checks[] = {"host", "pitches", "kernel"};
    format_list formats = image_plan_formats(job, parameters, CL_MEM_READ_ONLY);
    cl_program program = NULL;
    for (size_t check = 0; formats.count && check < COUNT_OF(checks); check++) {
        if (!job_check(job, "%s", checks[check]))
            continue;
        LIST_EACH (format, formats) {
            struct test_image image = image_prepare(job, parameters, *format, VALUES_TAME, "");
            if (!image_create(job, &image, CL_MEM_READ_ONLY) ||
                !(check == HOST      ? expect_host_info(job, &image)
                  : check == PITCHES ? expect_pitches(job, &image)
                                     : expect_kernel_info(job, &program, &image)))
                break;
        }
    }
}

const struct probe probe_image_info = {.name = "image-info",
                                       .keys = NAMES(IMAGE_PLAN_KEYS),
                                       .needs_source = true,
                                       .read = read_image,
                                       .run = run_info};

struct listed_access {
    const char *name;
    cl_mem_flags flags;
};

static const struct listed_access accesses[] = {
    {"read", CL_MEM_READ_ONLY},
    {"write", CL_MEM_WRITE_ONLY},
    {"read-write", CL_MEM_READ_WRITE},
    {"update", CL_MEM_KERNEL_READ_AND_WRITE},
    {0},
};

struct formats_plan {
    named_row_list types, accesses, orders, channels;
    bool only_2x;
};

static const void *read_formats(struct reader *reader, const struct node *with) {
    struct formats_plan plan = {
        READ_ROWS(reader, read_required(reader, with, "types"), image_types),
        READ_ROWS(reader, read_required(reader, with, "access"), accesses),
        READ_ROWS(reader, read_required(reader, with, "orders"), channel_orders),
        READ_ROWS(reader, read_required(reader, with, "channels"), channel_types),
        read_bool(reader, node_get(with, "only_2x"), false),
    };
    return pool_copy(reader->pool, &plan, sizeof plan);
}

static void find_missing(struct job *job, const struct formats_plan *plan,
                         const struct image_type *type, const struct listed_access *access,
                         struct text *missing) {
    image_format_list listed = job_image_formats(job, access->flags, type->code);
    LIST_EACH (order, plan->orders) {
        LIST_EACH (channel, plan->channels) {
            struct pixel_format format = {.order = *order, .type = *channel};
            if (!image_format_listed(&listed, format))
                text_add_item(missing, ", ", "%s (%s, %s)", format_name(job->pool, format),
                              type->name, access->name);
        }
    }
}

static void run_formats(struct job *job, const void *parameters) {
    const struct formats_plan *plan = parameters;
    const struct ocl_device *device = job->device;
    if (!device->full_profile || (plan->only_2x && device->version / 100 != 2)) {
        job_skip(job, "requires the full profile%s", plan->only_2x ? " of OpenCL 2.0 to 2.2" : "");
        return;
    }
    struct text missing = {.pool = job->pool};
    LIST_EACH (row, plan->types) {
        const struct image_type *type = *row;
        bool exists = device->version >= 120 || (type->axes > 1 && !type->array);
        bool writable = type->axes < 3 || ocl_has_extension(device, "cl_khr_3d_image_writes");
        LIST_EACH (entry, plan->accesses) {
            const struct listed_access *access = *entry;
            if (exists && (writable || access->flags == CL_MEM_READ_ONLY))
                find_missing(job, plan, type, access, &missing);
        }
    }
    if (missing.length)
        job_fail(job, "required formats are not listed: %s", text_string(&missing));
}

const struct probe probe_image_formats = {
    .name = "image-formats",
    .keys = NAMES("types", "access", "orders", "channels", "only_2x"),
    .read = read_formats,
    .run = run_formats};

/* An image made from another shows the same pixels in its own channel order. */
static bool expect_view(struct job *job, const struct image_plan *plan, struct pixel_format format,
                        struct pixel_format viewed_as) {
    static const size_t corner[3];
    struct test_image parent = image_prepare(job, plan, format, VALUES_TAME, "");
    struct test_image view = image_prepare(job, plan, viewed_as, VALUES_TAME, "");
    if (!image_create(job, &parent, CL_MEM_READ_ONLY))
        return false;
    cl_image_format code = format_code(viewed_as);
    cl_image_desc shape = image_describe(&parent);
    shape.mem_object = parent.memory;
    view.memory = job_image(job, CL_MEM_READ_ONLY, &code, &shape, NULL);
    return view.memory &&
           EXPECT_INFO(job, clGetMemObjectInfo, view.memory, CL_MEM_ASSOCIATED_MEMOBJECT, cl_mem,
                       (uintptr_t)parent.memory) &&
           job_ok(job, OCL(clEnqueueWriteImage)(job->queue, parent.memory, CL_TRUE, corner,
                                                view.host.size, 0, 0, view.host.pixels, 0, NULL,
                                                NULL)) &&
           image_verify(job, &view);
}

static void run_view(struct job *job, const void *parameters) {
    format_list formats = image_plan_formats(job, parameters, CL_MEM_READ_ONLY);
    size_t pairs = 0;
    LIST_EACH (format, formats) {
        LIST_EACH (other, formats) {
            if (format->type != other->type || format->order->srgb == other->order->srgb ||
                !text_equal(format->order->layout, other->order->layout))
                continue;
            pairs++;
            if (job_check(job, "%s-as-%s", format_name(job->pool, *format), other->order->name))
                expect_view(job, parameters, *format, *other);
        }
    }
    if (!pairs)
        job_skip(job, "requires a format in both its linear and its sRGB order");
}

const struct probe probe_image_view = {
    .name = "image-view", .keys = NAMES(IMAGE_PLAN_KEYS), .read = read_image, .run = run_view};
