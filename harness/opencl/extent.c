#include "opencl/extent.h"

/* The channels of an order; the bytes of a channel, or negated those of a whole packed pixel. */
static int size_of_code(cl_uint code) {
    /* clang-format off */
    switch (code) {
    case CL_R: case CL_A: case CL_INTENSITY: case CL_LUMINANCE: case CL_DEPTH:
    case CL_SNORM_INT8: case CL_UNORM_INT8: case CL_SIGNED_INT8: case CL_UNSIGNED_INT8:
        return 1;
    case CL_RG: case CL_RA: case CL_Rx: case CL_HALF_FLOAT:
    case CL_SNORM_INT16: case CL_UNORM_INT16: case CL_SIGNED_INT16: case CL_UNSIGNED_INT16:
        return 2;
    case CL_RGB: case CL_RGx: case CL_sRGB:
        return 3;
    case CL_RGBA: case CL_BGRA: case CL_ARGB: case CL_ABGR: case CL_RGBx: case CL_sRGBx:
    case CL_sRGBA: case CL_sBGRA: case CL_SIGNED_INT32: case CL_UNSIGNED_INT32: case CL_FLOAT:
        return 4;
    case CL_UNORM_SHORT_565: case CL_UNORM_SHORT_555:
        return -2;
    case CL_UNORM_INT_101010: case CL_UNORM_INT_101010_2:
        return -4;
    default:
        return 0;
    }
    /* clang-format on */
}

size_t ocl_pixel_bytes(cl_image_format format) {
    int size = size_of_code(format.image_channel_data_type);
    int channels = size_of_code(format.image_channel_order);
    return (size_t)(size < 0 ? -size : channels < 0 ? 0 : size * channels);
}

cl_image_desc ocl_image_shape(struct ocl_invocation given) {
    const cl_image_desc *shape = ocl_pointer(given, "image_desc");
    if (shape)
        return *shape;
    return (cl_image_desc){given.call == OCL_CALL_clCreateImage3D ? CL_MEM_OBJECT_IMAGE3D
                                                                  : CL_MEM_OBJECT_IMAGE2D,
                           .image_width = ocl_argument(given, "image_width"),
                           .image_height = ocl_argument(given, "image_height"),
                           .image_depth = ocl_argument(given, "image_depth"),
                           .image_row_pitch = ocl_argument(given, "image_row_pitch"),
                           .image_slice_pitch = ocl_argument(given, "image_slice_pitch")};
}

struct ocl_image_layout ocl_image_made(struct ocl_invocation given) {
    const cl_image_format *format = ocl_pointer(given, "image_format");
    if (!format)
        return (struct ocl_image_layout){0};
    return (struct ocl_image_layout){ocl_image_shape(given).image_type, ocl_pixel_bytes(*format)};
}

bool ocl_image_has_slices(struct ocl_image_layout image) {
    return image.type == CL_MEM_OBJECT_IMAGE3D || image.type == CL_MEM_OBJECT_IMAGE1D_ARRAY ||
           image.type == CL_MEM_OBJECT_IMAGE2D_ARRAY;
}

struct ocl_box ocl_image_box(struct ocl_invocation given, struct ocl_image_layout image) {
    const size_t *region = ocl_pointer(given, "region");
    bool layered = image.type == CL_MEM_OBJECT_IMAGE1D_ARRAY;
    if (!region)
        return (struct ocl_box){0};
    return (struct ocl_box){region[0] * image.pixel_bytes, layered ? 1 : region[1],
                            .slices = region[layered ? 1 : 2]};
}

static size_t at_least(size_t value, size_t least) {
    return value > least ? value : least;
}

static struct ocl_box with_pitches(struct ocl_box box, size_t row_pitch, size_t slice_pitch) {
    box.row_pitch = at_least(row_pitch, box.row_bytes);
    box.slice_pitch = at_least(slice_pitch, box.row_pitch * box.rows);
    return box;
}

size_t ocl_box_span(struct ocl_box box) {
    if (!box.rows || !box.slices)
        return 0;
    box = with_pitches(box, box.row_pitch, box.slice_pitch);
    return box.slice_pitch * (box.slices - 1) + box.row_pitch * (box.rows - 1) + box.row_bytes;
}

size_t ocl_host_bytes(struct ocl_invocation given, size_t index, struct ocl_image_layout image) {
    const struct ocl_parameter *parameter = &ocl_entries[given.call].parameters[index];
    if (parameter->extent == EXTENT_COUNTED)
        return ocl_element_count(given, parameter);
    if (parameter->extent == EXTENT_IMAGE) {
        cl_image_desc shape = ocl_image_shape(given);
        struct ocl_box slice = {shape.image_width * ocl_image_made(given).pixel_bytes,
                                .rows = at_least(shape.image_height, 1)};
        return with_pitches(slice, shape.image_row_pitch, shape.image_slice_pitch).slice_pitch *
               at_least(at_least(shape.image_depth, shape.image_array_size), 1);
    }
    if (parameter->extent == EXTENT_RECTANGLE)
        image = (struct ocl_image_layout){.pixel_bytes = 1};
    /* In all four calls, the host's pitches come just before its pointer. */
    struct ocl_box box =
        with_pitches(ocl_image_box(given, image), given.args[index - 2], given.args[index - 1]);
    const size_t *origin = ocl_pointer(given, "host_origin");
    return (origin ? origin[0] + origin[1] * box.row_pitch + origin[2] * box.slice_pitch : 0) +
           ocl_box_span(box);
}
