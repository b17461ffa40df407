#include "checks/probes/images/image.h"

#include "base/text.h"

const struct image_type image_types[] = {
    {"1d", CL_MEM_OBJECT_IMAGE1D, "image1d_t", .axes = 1},
    {"1d-buffer", CL_MEM_OBJECT_IMAGE1D_BUFFER, "image1d_buffer_t", 1, .on_buffer = true},
    {"1d-array", CL_MEM_OBJECT_IMAGE1D_ARRAY, "image1d_array_t", 1, .array = true},
    {"2d", CL_MEM_OBJECT_IMAGE2D, "image2d_t", .axes = 2},
    {"2d-buffer", CL_MEM_OBJECT_IMAGE2D, "image2d_t", 2, .on_buffer = true},
    {"2d-depth", CL_MEM_OBJECT_IMAGE2D, "image2d_depth_t", 2, .depth = true},
    {"2d-array", CL_MEM_OBJECT_IMAGE2D_ARRAY, "image2d_array_t", 2, .array = true},
    {"2d-array-depth", CL_MEM_OBJECT_IMAGE2D_ARRAY, "image2d_array_depth_t", 2, .array = true,
     .depth = true},
    {"3d", CL_MEM_OBJECT_IMAGE3D, "image3d_t", .axes = 3},
    {0},
};

/* Odd sizes, with more texels than an 8-bit channel has values. */
static const size_t usual_sizes[3][3] = {{315, 1, 1}, {21, 15, 1}, {9, 7, 5}};

struct image_plan image_plan_read(struct reader *reader, const struct node *with) {
    struct image_plan plan = {
        .type = READ_ROW(reader, read_required(reader, with, "type"), image_types),
        .orders = READ_ROWS(reader, node_get(with, "orders"), channel_orders),
        .channels = READ_ROWS(reader, node_get(with, "channels"), channel_types),
        .per = (enum format_grouping)read_choice(reader, node_get(with, "per"),
                                                 NAMES("format", "order", "channel"), PER_MODE),
    };
    size_t count = plan.type->axes + plan.type->array;
    memcpy(plan.size, usual_sizes[count - 1], sizeof plan.size);
    const struct node *size = node_get(with, "size");
    node_list extents = read_list(reader, size);
    if (size && extents.count != count)
        read_error(reader, size, "a %s image takes %zu sizes", plan.type->name, count);
    for (size_t i = 0; i < count && i < extents.count; i++) {
        const struct node *extent = extents.items[i];
        bool largest = node_is(extent, NODE_SCALAR) && text_equal(extent->text, "max");
        plan.size[i] = largest ? 0 : read_uint(reader, extent, 1, 1 << 16, 1);
    }
    return plan;
}

/* Skips unless the device has this type of image. */
static bool image_type_offered(struct job *job, const struct image_type *type) {
    const struct ocl_device *device = job->device;
    const char *extension = type->depth                          ? "cl_khr_depth_images"
                            : type->on_buffer && type->axes == 2 ? "cl_khr_image2d_from_buffer"
                                                                 : NULL;
    if (!device->images)
        return job_skip(job, "requires images");
    if (extension && !ocl_has_extension(device, extension))
        return job_skip(job, "requires %s", extension);
    return (type->axes > 1 && !type->array && !extension) || step_needs_version(job, 120);
}

bool image_format_listed(const image_format_list *listed, struct pixel_format format) {
    LIST_EACH (code, *listed)
        if (code->image_channel_order == format.order->code &&
            code->image_channel_data_type == format.type->code)
            return true;
    return false;
}

format_list image_plan_formats(struct job *job, const struct image_plan *plan,
                               cl_mem_flags access) {
    format_list formats = {0};
    if (!image_type_offered(job, plan->type))
        return formats;
    image_format_list listed = job_image_formats(job, access, plan->type->code);
    LIST_EACH (order, plan->orders) {
        LIST_EACH (channel, plan->channels) {
            struct pixel_format format = {*order, *channel, !job->device->full_profile};
            if ((format.order->code == CL_DEPTH) == plan->type->depth &&
                image_format_listed(&listed, format))
                LIST_PUSH(job->pool, formats, format);
        }
    }
    if (!formats.count)
        job_skip(job, "the device lists none of these formats for %s images", plan->type->name);
    return formats;
}

format_groups image_plan_groups(struct job *job, const struct image_plan *plan,
                                cl_mem_flags access) {
    format_groups groups = {0};
    format_list formats = image_plan_formats(job, plan, access);
    LIST_EACH (format, formats) {
        const char *name = plan->per == PER_ORDER     ? format->order->name
                           : plan->per == PER_CHANNEL ? format->type->name
                                                      : format_name(job->pool, *format);
        size_t at = 0;
        while (at < groups.count && !text_equal(groups.items[at].name, name))
            at++;
        if (at == groups.count)
            LIST_PUSH(job->pool, groups, (struct format_group){.name = name});
        LIST_PUSH(job->pool, groups.items[at].formats, *format);
    }
    return groups;
}

static size_t largest_extent(struct job *job, const struct image_type *type, size_t axis) {
    static const cl_device_info flat[] = {CL_DEVICE_IMAGE2D_MAX_WIDTH,
                                          CL_DEVICE_IMAGE2D_MAX_HEIGHT};
    static const cl_device_info solid[] = {
        CL_DEVICE_IMAGE3D_MAX_WIDTH, CL_DEVICE_IMAGE3D_MAX_HEIGHT, CL_DEVICE_IMAGE3D_MAX_DEPTH};
    size_t limit = ocl_device_number(job->device->id, type->axes == 3 ? solid[axis]
                                                      : axis < type->axes && axis < COUNT_OF(flat)
                                                          ? flat[axis]
                                                          : CL_DEVICE_IMAGE_MAX_ARRAY_SIZE);
    return limit ? limit : 1;
}

struct test_image image_prepare(struct job *job, const struct image_plan *plan,
                                struct pixel_format format, enum value_mix mix, const char *salt) {
    struct test_image image = {
        .type = plan->type,
        .host = {.format = format, .axes = plan->type->axes, .array = plan->type->array},
        .pixel_bytes = format_pixel_bytes(format),
    };
    size_t *size = image.host.size;
    for (size_t axis = 0; axis < 3; axis++)
        size[axis] = plan->size[axis] ? plan->size[axis] : largest_extent(job, plan->type, axis);
    image.texels = size[0] * size[1] * size[2];
    image.label = pool_printf(job->pool, "%s %zux%zux%zu", format_name(job->pool, format), size[0],
                              size[1], size[2]);
    image.rng = check_rng(job, pool_printf(job->pool, "%s %s", image.label, salt));
    image.host.pixels = format_make_pixels(job->pool, format, image.texels, mix, &image.rng);
    return image;
}

cl_image_desc image_describe(const struct test_image *image) {
    const struct host_image *host = &image->host;
    return (cl_image_desc){
        .image_type = image->type->code,
        .image_width = host->size[0],
        .image_height = host->axes > 1 ? host->size[1] : 0,
        .image_depth = host->axes > 2 ? host->size[2] : 0,
        .image_array_size = host->array ? host->size[host->axes > 1 ? 2 : 1] : 0,
        .image_row_pitch = host->axes > 1 ? image->buffer_pitch : 0,
        .buffer = image->buffer,
    };
}

struct box_layout image_layout(const struct test_image *image, const size_t origin[3]) {
    size_t row = image->host.size[0] * image->pixel_bytes;
    return box_at((size_t[]){origin[0] * image->pixel_bytes, origin[1], origin[2]}, row,
                  row * image->host.size[1]);
}

static const size_t corner[3];

static cl_mem create_buffer(struct job *job, struct test_image *image) {
    const size_t *size = image->host.size;
    size_t width = size[0];
    if (image->host.axes > 1) {
        size_t unit = ocl_device_number(job->device->id, CL_DEVICE_IMAGE_PITCH_ALIGNMENT);
        width += unit ? unit - width % unit : 0;
    }
    image->buffer_pitch = width * image->pixel_bytes;
    void *rows = pool_alloc(job->pool, size[1], image->buffer_pitch);
    box_copy(rows, box_at(corner, image->buffer_pitch, 0), image->host.pixels,
             image_layout(image, corner), (size_t[]){size[0] * image->pixel_bytes, size[1], 1});
    return image->buffer = job_buffer(job, size[1] * image->buffer_pitch, rows);
}

bool image_create(struct job *job, struct test_image *image, cl_mem_flags access) {
    if (image->type->on_buffer && !create_buffer(job, image))
        return false;
    cl_image_format format = format_code(image->host.format);
    cl_image_desc shape = image_describe(image);
    image->memory =
        job_image(job, access, &format, &shape, image->buffer ? NULL : image->host.pixels);
    return image->memory;
}

unsigned char *image_download(struct job *job, const struct test_image *image) {
    unsigned char *pixels = pool_alloc(job->pool, image->texels, image->pixel_bytes);
    cl_int error = OCL(clEnqueueReadImage)(job->queue, image->memory, CL_TRUE, corner,
                                           image->host.size, 0, 0, pixels, 0, NULL, NULL);
    return job_ok(job, error) ? pixels : NULL;
}

bool image_verify(struct job *job, const struct test_image *image) {
    const unsigned char *pixels = image_download(job, image);
    return job_expect_bytes(job, pool_printf(job->pool, "%s, byte", image->label),
                            image->host.pixels, pixels, image->texels * image->pixel_bytes);
}

const char *image_build_options(struct pool *pool, const struct image_type *type) {
    static const char *const lanes[] = {"x", "xy", "xyzw"};
    return pool_printf(pool, "-DIMAGE=%s -DAXES=%zu -DARRAY=%d -DDEPTH=%d -DLANES=%s", type->c_name,
                       type->axes, type->array, type->depth, lanes[type->axes + type->array - 1]);
}

cl_kernel image_kernel(struct job *job, cl_program *program, const struct test_image *image,
                       const char *stem) {
    const struct scalar_type *lane = format_lane_type(image->host.format);
    const char *suffix = lane == SCALAR(FLOAT) ? "f" : lane == SCALAR(INT) ? "i" : "ui";
    cl_kernel kernel = step_kernel(job, program, image_build_options(job->pool, image->type),
                                   pool_printf(job->pool, "%s_%s", stem, suffix));
    return job_set_buffers(job, kernel, &image->memory, 1) ? kernel : NULL;
}

void image_random_box(const size_t size[3], struct rng *rng, size_t origin[3], size_t region[3]) {
    for (size_t axis = 0; axis < 3; axis++) {
        struct byte_span span = span_random(size[axis], rng);
        origin[axis] = span.offset;
        region[axis] = span.size;
    }
}
