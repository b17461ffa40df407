#include "checks/kinds/kernel/argument_read.h"

#include "checks/kinds/kernel/buffer_flags.h"
#include "checks/kinds/kernel/layout.h"

static void read_sources(struct reader *reader, const struct node *node, uint64_t stream,
                         struct kernel_argument *argument) {
    struct source_params params = {.type = argument->type,
                                   .stream = stream,
                                   .records = argument->fields.count,
                                   .count = argument->count};
    argument->data = source_read(
        reader, node_get(node, argument->kind == ARG_SCALAR ? "value" : "data"), &params);
    params.expected = true;
    argument->expect = source_read(reader, node_get(node, "expect"), &params);
}

static size_t count_given(const struct kernel_argument *argument) {
    return argument->data.count ? argument->data.count : argument->expect.count;
}

/* `whole` is the struct that a field is part of, or else NULL. */
static void read_tolerance(struct reader *reader, const struct node *node,
                           const struct kernel_argument *whole, struct kernel_argument *argument) {
    bool given = node_get(node, "ulp") || node_get(node, "abs") || node_get(node, "rel");
    argument->tolerance = (struct tolerance){
        .ulp = read_quantity(reader, node_get(node, "ulp"), UNIT_NONE, 0),
        .absolute = read_quantity(reader, node_get(node, "abs"), UNIT_NONE, 0),
        .relative = read_quantity(reader, node_get(node, "rel"), UNIT_NONE, 0),
    };
    if (whole && !given && argument->type.scalar->class == SCALAR_FLOAT)
        argument->tolerance = whole->tolerance;
    if (given && !node_get(node, "expect") && !argument_is_checked(argument) &&
        !(whole && whole->expect.kind))
        read_error(reader, node, "a tolerance needs 'expect'");
}

static void check_counts(struct reader *reader, const struct kernel_argument *argument) {
    source_check_count(reader, &argument->data, argument->count);
    source_check_count(reader, &argument->expect, argument->count);
}

/* `count` is 0 where the values decide it. */
static void read_contents(struct reader *reader, const struct node *node, size_t position,
                          struct kernel_argument *argument) {
    enum { FIELD_STREAM_SHIFT = 33 };
    size_t errors = reader->diag->errors;
    size_t stated = argument->count;
    read_sources(reader, node, position, argument);
    argument->count = argument->count ? argument->count : count_given(argument);
    for (size_t i = 0; i < argument->fields.count; i++) {
        struct struct_field *field = &argument->fields.items[i];
        field->column.kind = argument->kind == ARG_SCALAR ? ARG_SCALAR : ARG_COLUMN;
        field->column.count = stated * field->offsets.count;
        read_sources(reader, field->node, position + ((i + 1) << FIELD_STREAM_SHIFT),
                     &field->column);
        if (!argument->count)
            argument->count = count_given(&field->column) / field->offsets.count;
    }
    if (!argument->count && reader->diag->errors == errors && !node_get(node, "count"))
        read_error(reader, node, "the buffer's length is unknown: give 'count'");
    if (argument->count > MAX_DATA_BYTES || argument_bytes(argument) > MAX_DATA_BYTES) {
        read_error(reader, node, "larger than the limit of %d GiB for one argument", MAX_DATA_GIB);
        return;
    }
    check_counts(reader, argument);
    read_tolerance(reader, node, NULL, argument);
    LIST_EACH (field, argument->fields) {
        field->column.count = argument->count * field->offsets.count;
        check_counts(reader, &field->column);
        read_tolerance(reader, field->node, argument, &field->column);
    }
}

static void read_buffer(struct reader *reader, const struct node *node, size_t position,
                        struct kernel_argument *argument) {
    const struct node *type = node_get(node, "buffer");
    bool is_struct = argument_type_is_struct(type);
    read_map(reader, node, "a buffer",
             is_struct ? NAMES("buffer", "count", "name", "flags", CONTENT_KEYS, STRUCT_KEYS)
                       : NAMES("buffer", "count", "name", "flags", CONTENT_KEYS));
    argument->count = read_uint(reader, node_get(node, "count"), 1, UINT64_MAX, 0);
    if (is_struct ? layout_read(reader, node, argument)
                  : argument_read_type(reader, type, &argument->type))
        read_contents(reader, node, position, argument);
    buffer_flags_read(reader, node_get(node, "flags"), argument);
}

static void read_scalar(struct reader *reader, const struct node *node, size_t position,
                        struct kernel_argument *argument) {
    const struct node *type = node_get(node, "scalar");
    bool is_struct = argument_type_is_struct(type);
    read_map(reader, node, "a scalar",
             is_struct ? NAMES("scalar", "value", "name", STRUCT_KEYS)
                       : NAMES("scalar", "value", "name"));
    argument->count = 1;
    if (!is_struct)
        read_required(reader, node, "value");
    if (is_struct ? layout_read(reader, node, argument)
                  : argument_read_type(reader, type, &argument->type))
        read_contents(reader, node, position, argument);
    for (size_t i = 0; i < argument->fields.count && !node_get(node, "value"); i++)
        read_required(reader, argument->fields.items[i].node, "value");
}

static void read_local(struct reader *reader, const struct node *node, size_t position,
                       struct kernel_argument *argument) {
    (void)position;
    read_map(reader, node, "local memory", NAMES("local", "name"));
    argument->count = read_bytes(reader, node_get(node, "local"), 1);
    if (!argument->count)
        read_error(reader, node, "local memory needs at least one byte");
}

static bool read_image_format(struct reader *reader, const struct node *node,
                              struct kernel_argument *argument) {
    const char *const *order_names =
        NAMES("R", "A", "INTENSITY", "LUMINANCE", "RG", "RA", "RGBA", "BGRA", "ARGB", "sRGBA");
    static const struct {
        cl_channel_order code;
        size_t channels;
    } orders[] = {{CL_R, 1},  {CL_A, 1},    {CL_INTENSITY, 1}, {CL_LUMINANCE, 1}, {CL_RG, 2},
                  {CL_RA, 2}, {CL_RGBA, 4}, {CL_BGRA, 4},      {CL_ARGB, 4},      {CL_sRGBA, 4}};
    const char *const *channel_names = NAMES(
        "SNORM_INT8", "UNORM_INT8", "SNORM_INT16", "UNORM_INT16", "SIGNED_INT8", "UNSIGNED_INT8",
        "SIGNED_INT16", "UNSIGNED_INT16", "SIGNED_INT32", "UNSIGNED_INT32", "HALF_FLOAT", "FLOAT");
    static const struct {
        cl_channel_type code;
        enum scalar_id stored;
    } channels[] = {{CL_SNORM_INT8, TYPE_CHAR},    {CL_UNORM_INT8, TYPE_UCHAR},
                    {CL_SNORM_INT16, TYPE_SHORT},  {CL_UNORM_INT16, TYPE_USHORT},
                    {CL_SIGNED_INT8, TYPE_CHAR},   {CL_UNSIGNED_INT8, TYPE_UCHAR},
                    {CL_SIGNED_INT16, TYPE_SHORT}, {CL_UNSIGNED_INT16, TYPE_USHORT},
                    {CL_SIGNED_INT32, TYPE_INT},   {CL_UNSIGNED_INT32, TYPE_UINT},
                    {CL_HALF_FLOAT, TYPE_HALF},    {CL_FLOAT, TYPE_FLOAT}};
    int order = read_choice(reader, read_required(reader, node, "order"), order_names, -1);
    int channel = read_choice(reader, read_required(reader, node, "channel"), channel_names, -1);
    if (order < 0 || channel < 0)
        return false;
    argument->image.format = (cl_image_format){orders[order].code, channels[channel].code};
    argument->image.format_name =
        pool_printf(reader->pool, "%s %s", order_names[order], channel_names[channel]);
    argument->type = (struct vector_type){&scalar_types[channels[channel].stored],
                                          orders[order].channels, orders[order].channels};
    return true;
}

static bool read_image_shape(struct reader *reader, const struct node *node,
                             struct kernel_argument *argument) {
    static const struct {
        cl_mem_object_type code;
        size_t dimensions;
        bool array;
    } types[] = {{CL_MEM_OBJECT_IMAGE1D, 1, false},
                 {CL_MEM_OBJECT_IMAGE2D, 2, false},
                 {CL_MEM_OBJECT_IMAGE3D, 3, false},
                 {CL_MEM_OBJECT_IMAGE1D_ARRAY, 2, true},
                 {CL_MEM_OBJECT_IMAGE2D_ARRAY, 3, true}};
    int type = read_choice(reader, node_get(node, "image"),
                           NAMES("1d", "2d", "3d", "1d_array", "2d_array"), -1);
    const struct node *size = read_required(reader, node, "size");
    node_list extents = read_list(reader, size);
    if (type < 0 || !size)
        return false;
    if (extents.count != types[type].dimensions) {
        read_error(reader, size, "this type of image takes %zu sizes", types[type].dimensions);
        return false;
    }
    size_t *region = argument->image.region;
    for (size_t i = 0; i < 3; i++)
        region[i] = i < extents.count ? read_uint(reader, extents.items[i], 1, 1 << 19, 1) : 1;
    argument->count = region[0] * region[1] * region[2];
    argument->image.shape = (cl_image_desc){
        .image_type = types[type].code,
        .image_width = region[0],
        .image_height = extents.count - types[type].array > 1 ? region[1] : 1,
        .image_depth = types[type].array ? 1 : region[2],
        .image_array_size = types[type].array ? region[extents.count - 1] : 0,
    };
    return true;
}

static void read_image(struct reader *reader, const struct node *node, size_t position,
                       struct kernel_argument *argument) {
    static const cl_mem_flags access[] = {CL_MEM_READ_ONLY, CL_MEM_WRITE_ONLY, CL_MEM_READ_WRITE};
    read_map(reader, node, "an image",
             NAMES("image", "order", "channel", "size", "access", "name", CONTENT_KEYS));
    int usual = node_get(node, "data") && !node_get(node, "expect") ? 0 : 2;
    argument->image.access = access[read_choice(
        reader, node_get(node, "access"), NAMES("read_only", "write_only", "read_write"), usual)];
    bool has_format = read_image_format(reader, node, argument);
    if (read_image_shape(reader, node, argument) && has_format)
        read_contents(reader, node, position, argument);
}

static void read_sampler(struct reader *reader, const struct node *node, size_t position,
                         struct kernel_argument *argument) {
    static const cl_addressing_mode addressing[] = {CL_ADDRESS_NONE, CL_ADDRESS_CLAMP_TO_EDGE,
                                                    CL_ADDRESS_CLAMP, CL_ADDRESS_REPEAT,
                                                    CL_ADDRESS_MIRRORED_REPEAT};
    enum { CLAMP_TO_EDGE = 1, FIRST_REPEATING = 3 };
    (void)position;
    read_map(reader, node, "a sampler", NAMES("sampler", "name"));
    const struct node *modes = node_get(node, "sampler");
    read_map(reader, modes, "a sampler's modes", NAMES("normalized", "addressing", "filter"));
    int mode = read_choice(reader, node_get(modes, "addressing"),
                           NAMES("none", "clamp_to_edge", "clamp", "repeat", "mirrored_repeat"),
                           CLAMP_TO_EDGE);
    argument->sampler.addressing = addressing[mode];
    argument->sampler.normalized = read_bool(reader, node_get(modes, "normalized"), false);
    bool linear = read_choice(reader, node_get(modes, "filter"), NAMES("nearest", "linear"), 0);
    argument->sampler.filter = linear ? CL_FILTER_LINEAR : CL_FILTER_NEAREST;
    if (mode >= FIRST_REPEATING && !argument->sampler.normalized)
        read_error(reader, modes, "a repeating sampler is undefined without 'normalized: true'");
}

struct kernel_argument argument_read(struct reader *reader, const struct node *node,
                                     size_t position) {
    static const char *const keys[] = {"buffer", "scalar", "local", "image", "sampler", NULL};
    static void (*const readers[])(struct reader *, const struct node *, size_t,
                                   struct kernel_argument *) = {
        read_buffer, read_scalar, read_local, read_image, read_sampler};
    struct kernel_argument argument = {.type = {SCALAR(UCHAR), 1, 1}};
    argument.label =
        read_text(reader, node_get(node, "name"), pool_printf(reader->pool, "arg%zu", position));
    for (size_t i = 0; keys[i]; i++) {
        if (node_get(node, keys[i])) {
            argument.kind = (enum kernel_argument_kind)i;
            readers[i](reader, node, position, &argument);
            return argument;
        }
    }
    size_t errors = reader->diag->errors;
    read_map(reader, node, "an argument",
             NAMES("buffer", "scalar", "local", "image", "sampler", "count", "value", "order",
                   "channel", "access", "name", "flags", CONTENT_KEYS, STRUCT_KEYS));
    if (reader->diag->errors == errors)
        read_error(reader, node, "an argument needs one of buffer, scalar, local, image, sampler");
    return argument;
}
