/* Moves pixels between images, buffers and the host, and follows each move on the host. */
#include "checks/probes/images/image.h"

#include "opencl/trace.h"

#include <string.h>

enum { ROUNDS = 3 };

/* Which of the host's pitches are larger than they need be. */
enum image_padding { PAD_NOTHING, PAD_ROWS, PAD_SLICES };

struct image_transfer_plan {
    struct image_plan image;
    /* The target of `copy`. */
    struct image_plan target;
    named_row_list operations;
};

struct image_transfer {
    struct job *job;
    const struct image_transfer_plan *plan;
    const struct image_operation *operation;
    struct test_image image;
    /* This round's box: in texels, and with its width in bytes. */
    size_t origin[3], region[3], extent[3];
};

struct image_operation {
    const char *name;
    bool (*run)(struct image_transfer *transfer);
    enum image_padding padding;
    cl_bitfield flags;
    unsigned version;
    /* It makes the image itself. */
    bool creates;
};

/* Pixels in the host's memory, and the pitches that tell OpenCL their layout. */
struct host_block {
    unsigned char *bytes;
    size_t size, row_pitch, slice_pitch;
    struct box_layout layout;
};

static const size_t corner[3];

static bool has_slices(const struct image_type *type) {
    return type->axes == 3 || type->array;
}

/* The layers of a 1D array are the rows of its boxes, but lie a slice pitch apart. */
static struct box_layout pitched_layout(const struct image_type *type, size_t row_pitch,
                                        size_t slice_pitch) {
    return box_at(corner, type->axes == 1 ? slice_pitch : row_pitch, slice_pitch);
}

static struct host_block make_block(struct image_transfer *transfer, enum image_padding padding) {
    struct test_image *image = &transfer->image;
    size_t rows = image->type->axes == 1 ? 1 : transfer->extent[1];
    size_t row = transfer->extent[0] + (padding ? 3 * image->pixel_bytes : 0);
    size_t slice = row * (rows + (padding == PAD_SLICES ? 2 : 0));
    struct host_block block = {
        .size = slice * (transfer->extent[1] / rows * transfer->extent[2] + 1),
        .row_pitch = padding ? row : 0,
        .slice_pitch = padding == PAD_SLICES ? slice : 0,
        .layout = pitched_layout(image->type, row, slice),
    };
    struct pool *pool = transfer->job->pool;
    block.bytes = pool_alloc_aligned(pool, block.size, 4096);
    memcpy(block.bytes,
           format_make_pixels(pool, image->host.format, block.size / image->pixel_bytes,
                              VALUES_TAME, &image->rng),
           block.size);
    return block;
}

static void model_write(struct image_transfer *transfer, const void *from,
                        struct box_layout layout) {
    box_copy(transfer->image.host.pixels, image_layout(&transfer->image, transfer->origin), from,
             layout, transfer->extent);
}

/* `actual` must be `block` with the box copied in, and no other change. */
static bool expect_block(struct image_transfer *transfer, const struct host_block *block,
                         const void *actual) {
    box_copy(block->bytes, block->layout, transfer->image.host.pixels,
             image_layout(&transfer->image, transfer->origin), transfer->extent);
    const size_t *origin = transfer->origin, *region = transfer->region;
    const char *label = pool_printf(transfer->job->pool, "%s, %zux%zux%zu at (%zu, %zu, %zu), byte",
                                    transfer->image.label, region[0], region[1], region[2],
                                    origin[0], origin[1], origin[2]);
    return job_expect_bytes(transfer->job, label, block->bytes, actual, block->size);
}

static bool read_box(struct image_transfer *transfer) {
    struct job *job = transfer->job;
    struct host_block block = make_block(transfer, transfer->operation->padding);
    void *actual = pool_copy(job->pool, block.bytes, block.size);
    cl_event done = NULL;
    return step_wait(job,
                     OCL(clEnqueueReadImage)(job->queue, transfer->image.memory, CL_FALSE,
                                             transfer->origin, transfer->region, block.row_pitch,
                                             block.slice_pitch, actual, 0, NULL, &done),
                     &done) &&
           expect_block(transfer, &block, actual);
}

static bool write_box(struct image_transfer *transfer) {
    struct host_block block = make_block(transfer, transfer->operation->padding);
    model_write(transfer, block.bytes, block.layout);
    return job_ok(transfer->job,
                  OCL(clEnqueueWriteImage)(transfer->job->queue, transfer->image.memory, CL_TRUE,
                                           transfer->origin, transfer->region, block.row_pitch,
                                           block.slice_pitch, block.bytes, 0, NULL, NULL));
}

/* A tight block, some pixels into a buffer. */
static cl_mem make_buffer(struct image_transfer *transfer, struct host_block *block) {
    *block = make_block(transfer, PAD_NOTHING);
    block->layout.offset =
        rng_below(&transfer->image.rng, transfer->region[0] + 1) * transfer->image.pixel_bytes;
    return job_buffer(transfer->job, block->size, block->bytes);
}

static bool copy_to_buffer(struct image_transfer *transfer) {
    struct job *job = transfer->job;
    struct host_block block;
    cl_mem buffer = make_buffer(transfer, &block);
    return buffer &&
           job_ok(job, OCL(clEnqueueCopyImageToBuffer)(job->queue, transfer->image.memory, buffer,
                                                       transfer->origin, transfer->region,
                                                       block.layout.offset, 0, NULL, NULL)) &&
           expect_block(transfer, &block, job_read(job, buffer, block.size));
}

static bool copy_from_buffer(struct image_transfer *transfer) {
    struct host_block block;
    cl_mem buffer = make_buffer(transfer, &block);
    model_write(transfer, block.bytes, block.layout);
    return buffer && job_ok(transfer->job, OCL(clEnqueueCopyBufferToImage)(
                                               transfer->job->queue, buffer, transfer->image.memory,
                                               block.layout.offset, transfer->origin,
                                               transfer->region, 0, NULL, NULL));
}

static bool copy_box(struct image_transfer *transfer, struct test_image *target,
                     const size_t at[3]) {
    const size_t *region = transfer->region;
    const struct test_image *source = &transfer->image;
    box_copy(target->host.pixels, image_layout(target, at), source->host.pixels,
             image_layout(source, transfer->origin),
             (size_t[]){region[0] * source->pixel_bytes, region[1], region[2]});
    return job_ok(transfer->job,
                  OCL(clEnqueueCopyImage)(transfer->job->queue, source->memory, target->memory,
                                          transfer->origin, at, region, 0, NULL, NULL));
}

static bool copy_to_image(struct image_transfer *transfer) {
    struct test_image target = image_prepare(transfer->job, &transfer->plan->target,
                                             transfer->image.host.format, VALUES_TAME, "target");
    size_t at[3], *region = transfer->region;
    for (size_t axis = 0; axis < 3; axis++) {
        size_t size = target.host.size[axis];
        region[axis] = region[axis] < size ? region[axis] : size;
        at[axis] = rng_below(&transfer->image.rng, size - region[axis] + 1);
    }
    return image_create(transfer->job, &target, CL_MEM_READ_ONLY) &&
           copy_box(transfer, &target, at) && image_verify(transfer->job, &target);
}

/* From the left half to the right, so the rows interleave but do not overlap. */
static bool copy_within(struct image_transfer *transfer) {
    struct test_image *image = &transfer->image;
    size_t half = image->host.size[0] / 2;
    if (!half)
        return job_skip(transfer->job, "the image is too narrow for two regions");
    struct byte_span span = span_random(half, &image->rng);
    transfer->origin[0] = span.offset;
    transfer->region[0] = span.size;
    return copy_box(transfer, image, (size_t[]){image->host.size[0] - span.size, 0, 0});
}

/* `expected_at`, unless NULL, is where the box must be mapped. */
static bool map_box_at(struct image_transfer *transfer, cl_map_flags flags,
                       const void *expected_at) {
    struct job *job = transfer->job;
    const struct test_image *image = &transfer->image;
    size_t row_pitch = 0, slice_pitch = 1;
    cl_int error = CL_SUCCESS;
    void *mapped =
        OCL(clEnqueueMapImage)(job->queue, image->memory, CL_TRUE, flags, transfer->origin,
                               transfer->region, &row_pitch, &slice_pitch, 0, NULL, NULL, &error);
    if (!job_ok(job, error))
        return false;
    size_t least_slice = row_pitch * (image->type->axes == 1 ? 1 : transfer->region[1]);
    struct box_layout layout = pitched_layout(image->type, row_pitch, slice_pitch);
    struct host_block block = make_block(transfer, PAD_NOTHING);
    bool right = true;
    if (!mapped || row_pitch < transfer->extent[0] ||
        (has_slices(image->type) ? slice_pitch < least_slice : slice_pitch != 0))
        right = job_fail(job,
                         "%s: a box of %zu bytes by %zu rows was mapped with row pitch %zu "
                         "and slice pitch %zu",
                         image->label, transfer->extent[0], transfer->extent[1], row_pitch,
                         slice_pitch);
    else if (expected_at && mapped != expected_at)
        right = job_fail(job, "%s: the map is not at its place in host_ptr", image->label);
    if (right && flags != CL_MAP_WRITE_INVALIDATE_REGION) {
        void *actual = pool_copy(job->pool, block.bytes, block.size);
        box_copy(actual, block.layout, mapped, layout, transfer->extent);
        trace_copied(actual, mapped, block.size);
        right = expect_block(transfer, &block, actual);
    }
    if (right && flags != CL_MAP_READ) {
        block = make_block(transfer, PAD_NOTHING);
        box_copy(mapped, layout, block.bytes, block.layout, transfer->extent);
        model_write(transfer, block.bytes, block.layout);
    }
    return job_ok(job,
                  OCL(clEnqueueUnmapMemObject)(job->queue, image->memory, mapped, 0, NULL, NULL)) &&
           right;
}

static bool map_box(struct image_transfer *transfer) {
    return map_box_at(transfer, transfer->operation->flags, NULL);
}

static void choose_box(struct image_transfer *transfer, bool whole) {
    struct test_image *image = &transfer->image;
    image_random_box(image->host.size, &image->rng, transfer->origin, transfer->region);
    for (size_t axis = 0; axis < 3; axis++) {
        if (whole) {
            transfer->origin[axis] = 0;
            transfer->region[axis] = image->host.size[axis];
        }
        transfer->extent[axis] = transfer->region[axis] * (axis ? 1 : image->pixel_bytes);
    }
}

/* Through the entry point of the operation's version. */
static cl_mem create_from_block(struct image_transfer *transfer, const struct host_block *block) {
    struct job *job = transfer->job;
    cl_image_format format = format_code(transfer->image.host.format);
    cl_image_desc shape = image_describe(&transfer->image);
    shape.image_row_pitch = block->row_pitch;
    shape.image_slice_pitch = block->slice_pitch;
    cl_mem_flags flags = CL_MEM_READ_ONLY | transfer->operation->flags;
    cl_int error = CL_SUCCESS;
    cl_mem image;
    if (transfer->operation->version == 300)
        image = OCL(clCreateImageWithProperties)(job->context, (cl_mem_properties[]){0}, flags,
                                                 &format, &shape, block->bytes, &error);
    else if (transfer->operation->version != 100)
        return job_image(job, flags, &format, &shape, block->bytes);
    else if (shape.image_depth)
        image = OCL(clCreateImage3D)(job->context, flags, &format, shape.image_width,
                                     shape.image_height, shape.image_depth, block->row_pitch,
                                     block->slice_pitch, block->bytes, &error);
    else
        image = OCL(clCreateImage2D)(job->context, flags, &format, shape.image_width,
                                     shape.image_height, block->row_pitch, block->bytes, &error);
    return job_own_mem(job, image, &error);
}

static bool create_image(struct image_transfer *transfer) {
    struct test_image *image = &transfer->image;
    choose_box(transfer, true);
    struct host_block block = make_block(transfer, has_slices(image->type) ? PAD_SLICES : PAD_ROWS);
    model_write(transfer, block.bytes, block.layout);
    image->memory = create_from_block(transfer, &block);
    if (!image->memory)
        return false;
    if (!(transfer->operation->flags & CL_MEM_USE_HOST_PTR)) {
        memset(block.bytes, 0, block.size);
        return true;
    }
    choose_box(transfer, false);
    const size_t *origin = transfer->origin;
    struct box_layout box = box_at((size_t[]){origin[0] * image->pixel_bytes, origin[1], origin[2]},
                                   block.layout.row_pitch, block.layout.slice_pitch);
    return write_box(transfer) &&
           map_box_at(transfer, CL_MAP_READ | CL_MAP_WRITE, block.bytes + box.offset);
}

/* What is written to either of an image and its buffer shows in the other. */
static bool share_buffer(struct image_transfer *transfer) {
    struct job *job = transfer->job;
    const struct test_image *image = &transfer->image;
    size_t size = image->buffer_pitch * image->host.size[1];
    unsigned char *rows = write_box(transfer) ? job_read(job, image->buffer, size) : NULL;
    if (!rows)
        return false;
    choose_box(transfer, true);
    struct box_layout layout = box_at(corner, image->buffer_pitch, size);
    struct host_block block = make_block(transfer, PAD_NOTHING);
    void *actual = pool_copy(job->pool, block.bytes, block.size);
    box_copy(actual, block.layout, rows, layout, transfer->extent);
    if (!expect_block(transfer, &block, actual))
        return false;
    block = make_block(transfer, PAD_NOTHING);
    box_copy(rows, layout, block.bytes, block.layout, transfer->extent);
    model_write(transfer, block.bytes, block.layout);
    return job_write_at(job, image->buffer, 0, size, rows);
}

static const struct image_operation operations[] = {
    {"read", .run = read_box},
    {"read-row-pitch", read_box, .padding = PAD_ROWS},
    {"read-slice-pitch", read_box, .padding = PAD_SLICES},
    {"write", .run = write_box},
    {"write-row-pitch", write_box, .padding = PAD_ROWS},
    {"write-slice-pitch", write_box, .padding = PAD_SLICES},
    {"copy", .run = copy_to_image},
    {"copy-within", .run = copy_within},
    {"copy-to-buffer", .run = copy_to_buffer},
    {"copy-from-buffer", .run = copy_from_buffer},
    {"map-read", map_box, .flags = CL_MAP_READ},
    {"map-write", map_box, .flags = CL_MAP_WRITE},
    {"map-invalidate", map_box, .flags = CL_MAP_WRITE_INVALIDATE_REGION, .version = 120},
    {"create-copy", create_image, .flags = CL_MEM_COPY_HOST_PTR, .creates = true},
    {"create-alloc", create_image, .flags = CL_MEM_COPY_HOST_PTR | CL_MEM_ALLOC_HOST_PTR,
     .creates = true},
    {"create-use", create_image, .flags = CL_MEM_USE_HOST_PTR, .creates = true},
    {"create-legacy", create_image, .flags = CL_MEM_COPY_HOST_PTR, .version = 100, .creates = true},
    {"create-with-properties", create_image, .flags = CL_MEM_COPY_HOST_PTR, .version = 300,
     .creates = true},
    {"share-buffer", .run = share_buffer},
    {0},
};

static bool applies(const struct image_operation *operation, const struct image_type *type) {
    if (operation->creates)
        return !type->on_buffer && (operation->version != 100 || (type->axes > 1 && !type->array));
    if (operation->run == share_buffer)
        return type->on_buffer;
    return operation->padding != PAD_SLICES || has_slices(type);
}

static const void *read_plan(struct reader *reader, const struct node *with) {
    struct image_transfer_plan *plan = POOL_NEW(reader->pool, struct image_transfer_plan);
    plan->target = plan->image = image_plan_read(reader, with);
    const struct node *target = node_get(with, "target"), *named = node_get(with, "operations");
    if (target) {
        const struct node *sizeless = node_with(reader->pool, with, "size", NULL);
        plan->target = image_plan_read(reader, node_with(reader->pool, sizeless, "type", target));
    }
    named_row_list rows = READ_ROWS(reader, named, operations);
    LIST_EACH (row, rows) {
        const struct image_operation *operation = *row;
        if (applies(operation, plan->image.type))
            LIST_PUSH(reader->pool, plan->operations, operation);
        else if (named)
            read_error(reader, named, "'%s' does not apply to %s images", operation->name,
                       plan->image.type->name);
    }
    return plan;
}

static void transfer_format(struct image_transfer *transfer, struct pixel_format format) {
    struct job *job = transfer->job;
    const struct image_operation *operation = transfer->operation;
    transfer->image =
        image_prepare(job, &transfer->plan->image, format, VALUES_TAME, operation->name);
    bool right = operation->creates || image_create(job, &transfer->image, CL_MEM_READ_ONLY);
    for (size_t round = 0; right && round < (operation->creates ? 1 : ROUNDS); round++) {
        choose_box(transfer, round == 0);
        right = operation->run(transfer) && image_verify(job, &transfer->image);
    }
}

static void run_transfer(struct job *job, const void *parameters) {
    const struct image_transfer_plan *plan = parameters;
    format_list formats = image_plan_formats(job, &plan->image, CL_MEM_READ_ONLY);
    format_list targets = image_plan_formats(job, &plan->target, CL_MEM_READ_ONLY);
    LIST_EACH (row, plan->operations) {
        struct image_transfer transfer = {.job = job, .plan = plan, .operation = *row};
        if (!formats.count || !targets.count || !job_check(job, "%s", transfer.operation->name) ||
            !step_needs_version(job, transfer.operation->version))
            continue;
        size_t tried = 0;
        LIST_EACH (format, formats) {
            LIST_EACH (target, targets) {
                if (target->order == format->order && target->type == format->type) {
                    transfer_format(&transfer, *format);
                    tried++;
                }
            }
        }
        if (!tried)
            job_skip(job, "the two types of image have no format in common");
    }
}

const struct probe probe_image_transfer = {.name = "image-transfer",
                                           .keys = NAMES(IMAGE_PLAN_KEYS, "target", "operations"),
                                           .read = read_plan,
                                           .run = run_transfer};
