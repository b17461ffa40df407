#include "checks/probes/images/format.h"

#include "opencl/trace.h"

#include <float.h>
#include <math.h>
#include <string.h>

const struct channel_order channel_orders[] = {
    {"r", CL_R, "r", false},
    {"a", CL_A, "a", false},
    {"depth", CL_DEPTH, "i", false},
    {"intensity", CL_INTENSITY, "i", false},
    {"luminance", CL_LUMINANCE, "l", false},
    {"rg", CL_RG, "rg", false},
    {"ra", CL_RA, "ra", false},
    {"rx", CL_Rx, "rx", false},
    {"rgb", CL_RGB, "rgb", false},
    {"rgx", CL_RGx, "rgx", false},
    {"rgba", CL_RGBA, "rgba", false},
    {"argb", CL_ARGB, "argb", false},
    {"bgra", CL_BGRA, "bgra", false},
    {"abgr", CL_ABGR, "abgr", false},
    {"rgbx", CL_RGBx, "rgbx", false},
    {"srgb", CL_sRGB, "rgb", true},
    {"srgba", CL_sRGBA, "rgba", true},
    {"sbgra", CL_sBGRA, "bgra", true},
    {"srgbx", CL_sRGBx, "rgbx", true},
    {0},
};

const struct channel_type channel_types[] = {
    {"unorm-int8", CL_UNORM_INT8, CHANNEL_UNORM, 1, {0}},
    {"unorm-int16", CL_UNORM_INT16, CHANNEL_UNORM, 2, {0}},
    {"snorm-int8", CL_SNORM_INT8, CHANNEL_SNORM, 1, {0}},
    {"snorm-int16", CL_SNORM_INT16, CHANNEL_SNORM, 2, {0}},
    {"unorm-short-565", CL_UNORM_SHORT_565, CHANNEL_UNORM, 2, {5, 6, 5}},
    {"unorm-short-555", CL_UNORM_SHORT_555, CHANNEL_UNORM, 2, {5, 5, 5}},
    {"unorm-int-101010", CL_UNORM_INT_101010, CHANNEL_UNORM, 4, {10, 10, 10}},
    {"unorm-int-101010-2", CL_UNORM_INT_101010_2, CHANNEL_UNORM, 4, {10, 10, 10, 2}},
    {"half-float", CL_HALF_FLOAT, CHANNEL_FLOAT, 2, {0}},
    {"float", CL_FLOAT, CHANNEL_FLOAT, 4, {0}},
    {"signed-int8", CL_SIGNED_INT8, CHANNEL_SINT, 1, {0}},
    {"signed-int16", CL_SIGNED_INT16, CHANNEL_SINT, 2, {0}},
    {"signed-int32", CL_SIGNED_INT32, CHANNEL_SINT, 4, {0}},
    {"unsigned-int8", CL_UNSIGNED_INT8, CHANNEL_UINT, 1, {0}},
    {"unsigned-int16", CL_UNSIGNED_INT16, CHANNEL_UINT, 2, {0}},
    {"unsigned-int32", CL_UNSIGNED_INT32, CHANNEL_UINT, 4, {0}},
    {0},
};

enum { ALPHA = 3 };

/* Where one channel lies in a pixel, in bits. */
struct pixel_field {
    char letter;
    unsigned shift, width;
};

struct pixel_fields {
    struct pixel_field items[4];
    size_t count;
};

bool format_find(cl_image_format code, struct pixel_format *format) {
    *format = (struct pixel_format){.order = channel_orders, .type = channel_types};
    while (format->order->name && format->order->code != code.image_channel_order)
        format->order++;
    while (format->type->name && format->type->code != code.image_channel_data_type)
        format->type++;
    return format->order->name && format->type->name;
}

cl_image_format format_code(struct pixel_format format) {
    return (cl_image_format){format.order->code, format.type->code};
}

const char *format_name(struct pool *pool, struct pixel_format format) {
    return pool_printf(pool, "%s-%s", format.order->name, format.type->name);
}

size_t format_pixel_bytes(struct pixel_format format) {
    return format.type->bytes * (format.type->packed_bits[0] ? 1 : strlen(format.order->layout));
}

const struct scalar_type *format_lane_type(struct pixel_format format) {
    enum channel_class class = format.type->class;
    return class == CHANNEL_SINT   ? SCALAR(INT)
           : class == CHANNEL_UINT ? SCALAR(UINT)
                                   : SCALAR(FLOAT);
}

static struct pixel_fields fields_of(struct pixel_format format) {
    struct pixel_fields fields = {0};
    const unsigned *packed = format.type->packed_bits;
    unsigned width = 8 * format.type->bytes;
    for (unsigned i = 0; format.order->layout[i]; i++) {
        struct pixel_field field = {format.order->layout[i], i * width, width};
        if (packed[0]) {
            field = (struct pixel_field){field.letter, 0, packed[i]};
            for (unsigned lower = i + 1; lower < 4; lower++)
                field.shift += packed[lower];
        }
        if (field.letter != 'x')
            fields.items[fields.count++] = field;
    }
    return fields;
}

static uint64_t field_mask(struct pixel_field field) {
    return (UINT64_C(1) << field.width) - 1;
}

static size_t field_lane(struct pixel_field field) {
    const char *lanes = "rgba", *found = strchr(lanes, field.letter);
    return found ? (size_t)(found - lanes) : 0;
}

static bool is_signed(struct pixel_format format) {
    return format.type->class == CHANNEL_SNORM || format.type->class == CHANNEL_SINT;
}

static double field_highest(struct pixel_format format, struct pixel_field field) {
    return (double)(field_mask(field) >> is_signed(format));
}

static const struct scalar_type *float_type(struct pixel_field field) {
    return field.width == 16 ? SCALAR(HALF) : SCALAR(FLOAT);
}

/* An integer's value, or a float's. */
static double field_load(struct pixel_format format, struct pixel_field field, const void *pixel) {
    uint64_t bits = 0;
    unsigned inside = field.shift % 8;
    memcpy(&bits, (const char *)pixel + field.shift / 8, (inside + field.width + 7) / 8);
    bits = bits >> inside & field_mask(field);
    if (format.type->class == CHANNEL_FLOAT)
        return (double)scalar_value(float_type(field), bits);
    bool negative = (double)bits > field_highest(format, field);
    return (double)bits - (negative ? ldexp(1, (int)field.width) : 0);
}

/* The field must be zero. */
static void field_store(struct pixel_field field, unsigned char *pixel, uint64_t bits) {
    bits = (bits & field_mask(field)) << field.shift % 8;
    for (size_t byte = field.shift / 8; bits; byte++, bits >>= 8)
        pixel[byte] |= (unsigned char)bits;
}

static struct allowed_channel exactly(double value) {
    return (struct allowed_channel){value, value, false};
}

static struct allowed_channel within(double value, double error) {
    return (struct allowed_channel){value - error, value + error, false};
}

bool allowed_has(struct allowed_channel allowed, double value) {
    if (isnan(allowed.low))
        return isnan(value);
    if (value == 0 && allowed.or_zero)
        return true;
    if (allowed.low == allowed.high && !signbit(value) != !signbit(allowed.low))
        return false;
    return value >= allowed.low && value <= allowed.high;
}

static double clamp(double value, double low, double high) {
    return fmin(fmax(value, low), high);
}

static double srgb_to_linear(double value) {
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double linear_to_srgb(double value) {
    return value < 0.0031308 ? 12.92 * value : 1.055 * pow(value, 1 / 2.4) - 0.055;
}

static struct allowed_channel read_field(struct pixel_format format, struct pixel_field field,
                                         double stored) {
    enum channel_class class = format.type->class;
    if (class == CHANNEL_FLOAT)
        return (struct allowed_channel){stored, stored, stored != 0 && fabs(stored) < FLT_MIN};
    if (class == CHANNEL_SINT || class == CHANNEL_UINT)
        return exactly(stored);
    double highest = field_highest(format, field), value = fmax(stored / highest, -1);
    if (value == 0 || fabs(value) == 1)
        return exactly(value);
    if (format.order->srgb && field.letter != 'a')
        return (struct allowed_channel){srgb_to_linear((stored - 0.5) / highest),
                                        srgb_to_linear((stored + 0.5) / highest), false};
    return within(value, ldexp(format.embedded ? 2 : 1.5, ilogb(value) - (FLT_MANT_DIG - 1)));
}

struct allowed_color format_read(struct pixel_format format, const void *pixel) {
    struct allowed_color color = {.lanes[ALPHA] = exactly(1)};
    struct pixel_fields fields = fields_of(format);
    for (const struct pixel_field *field = fields.items; field < fields.items + fields.count;
         field++) {
        size_t copies = field->letter == 'i' ? 4 : field->letter == 'l' ? 3 : 1;
        struct allowed_channel value =
            read_field(format, *field, field_load(format, *field, pixel));
        for (size_t i = 0; i < copies; i++)
            color.lanes[field_lane(*field) + i] = value;
    }
    return color;
}

struct allowed_color format_border(struct pixel_format format) {
    return (struct allowed_color){.lanes[ALPHA] = exactly(!strpbrk(format.order->layout, "aix"))};
}

double format_resolution(struct pixel_format format, double magnitude) {
    struct pixel_fields fields = fields_of(format);
    if (format.type->class == CHANNEL_FLOAT)
        return magnitude * (format.type->bytes == 2 ? 0x1p-10 : FLT_EPSILON);
    return 1 / field_highest(format, fields.items[0]);
}

/* To nearest even or toward zero, and a denormal may become zero. */
static struct allowed_channel write_half(double value) {
    uint64_t bits = scalar_from_value(SCALAR(HALF), value);
    double nearest = (double)scalar_value(SCALAR(HALF), bits);
    double cut = (double)scalar_value(SCALAR(HALF), bits - (fabs(nearest) > fabs(value)));
    return (struct allowed_channel){fmin(nearest, cut), fmax(nearest, cut),
                                    value != 0 && fabs(value) < 0x1p-14};
}

static struct allowed_channel write_field(struct pixel_format format, struct pixel_field field,
                                          double value) {
    enum channel_class class = format.type->class;
    if (class == CHANNEL_FLOAT)
        return field.width == 16 ? write_half(value) : read_field(format, field, value);
    double highest = field_highest(format, field);
    if (class == CHANNEL_SINT || class == CHANNEL_UINT)
        return exactly(clamp(value, is_signed(format) ? -highest - 1 : 0, highest));
    value = isnan(value) ? 0 : clamp(value, is_signed(format) ? -1 : 0, 1);
    if (format.order->srgb && field.letter != 'a')
        value = linear_to_srgb(value);
    return within(value * highest, 0.6);
}

static struct trace_range stored_range(struct pixel_format format, struct pixel_field field,
                                       const void *pixel, struct allowed_channel allowed) {
    struct trace_range range = {pixel, scalar_types, allowed.low, allowed.high,
                                .or_zero = allowed.or_zero};
    enum scalar_class class = format.type->class == CHANNEL_FLOAT ? SCALAR_FLOAT
                              : is_signed(format)                 ? SCALAR_SIGNED
                                                                  : SCALAR_UNSIGNED;
    while (range.type->class != class || range.type->size != format.type->bytes)
        range.type++;
    if (format.type->packed_bits[0]) {
        range.shift = field.shift;
        range.width = field.width;
    } else {
        range.element = (const char *)pixel + field.shift / 8;
    }
    return range;
}

bool format_check_write(struct pixel_format format, const double color[4], const void *pixel,
                        struct stored_channel *wrong) {
    struct pixel_fields fields = fields_of(format);
    for (const struct pixel_field *field = fields.items; field < fields.items + fields.count;
         field++) {
        double value = color[field_lane(*field)];
        *wrong = (struct stored_channel){field->letter, field_load(format, *field, pixel),
                                         write_field(format, *field, value)};
        /* The two lowest codes both stand for -1, so either saturates a value below it. */
        if (format.type->class == CHANNEL_SNORM && value < -1)
            wrong->allowed.low = -field_highest(format, *field) - 1;
        struct trace_range range = stored_range(format, *field, pixel, wrong->allowed);
        if (!trace_expect_range(allowed_has(wrong->allowed, wrong->value), "pixels stored", &range))
            return false;
    }
    return true;
}

static uint64_t tame_bits(struct pixel_format format, struct pixel_field field, struct rng *rng) {
    if (format.type->class == CHANNEL_FLOAT)
        return scalar_from_value(float_type(field), ((long double)rng_below(rng, 2001) - 1000) / 8);
    uint64_t bits = rng_next(rng) & field_mask(field);
    return bits + (format.type->class == CHANNEL_SNORM && bits == field_mask(field) / 2 + 1);
}

static uint64_t extreme_bits(struct pixel_field field, size_t index, struct rng *rng) {
    uint64_t sign = field_mask(field) / 2 + 1;
    uint64_t infinity = scalar_from_value(float_type(field), INFINITY);
    uint64_t edges[] = {0, 1, sign - 1, sign, sign + 1, UINT64_MAX, infinity, sign | infinity};
    /* An odd step visits every code of a narrow channel. */
    if (field.width <= 8)
        return index * 37 + field.shift * 11;
    return index < COUNT_OF(edges) ? edges[(index + field_lane(field)) % COUNT_OF(edges)]
                                   : rng_next(rng);
}

void *format_make_pixels(struct pool *pool, struct pixel_format format, size_t count,
                         enum value_mix mix, struct rng *rng) {
    size_t bytes = format_pixel_bytes(format);
    unsigned char *pixels = pool_alloc(pool, count, bytes);
    struct pixel_fields fields = fields_of(format);
    for (size_t index = 0; index < count; index++)
        for (size_t i = 0; i < fields.count; i++)
            field_store(fields.items[i], pixels + index * bytes,
                        mix == VALUES_TAME ? tame_bits(format, fields.items[i], rng)
                                           : extreme_bits(fields.items[i], index, rng));
    return pixels;
}

static double tame_lane(struct pixel_format format, struct rng *rng) {
    struct pixel_field field = fields_of(format).items[0];
    double unit = is_signed(format) ? 2 * rng_unit(rng) - 1 : rng_unit(rng);
    if (format_lane_type(format) == SCALAR(FLOAT))
        return (float)unit;
    return floor(unit * field_highest(format, field));
}

static double extreme_lane(struct pixel_format format, size_t index, struct rng *rng) {
    static const float reals[] = {0,        -0.0F,    1,         -1,         0.5F,     2,
                                  -2,       INFINITY, -INFINITY, NAN,        FLT_MAX,  -FLT_MAX,
                                  FLT_MIN,  65504,    65520,     0x1.002p0F, 0x1p-14F, 0x1p-24F,
                                  0x1p-25F, 0.002F,   0x1p-140F, 0x1.006p0F};
    static const int32_t integers[] = {0,     1,      -1,     127,       128,      -128,
                                       -129,  255,    256,    32767,     32768,    65535,
                                       65536, -32768, -32769, INT32_MAX, INT32_MIN};
    const struct scalar_type *type = format_lane_type(format);
    if (type == SCALAR(FLOAT) && index < COUNT_OF(reals))
        return reals[index];
    if (type != SCALAR(FLOAT) && index < COUNT_OF(integers))
        return (double)scalar_value(type, (uint32_t)integers[index]);
    if (rng_below(rng, 4))
        return tame_lane(format, rng);
    return (double)scalar_value(type, (uint32_t)rng_next(rng));
}

void format_make_color(struct pixel_format format, size_t index, enum value_mix mix,
                       struct rng *rng, double color[4]) {
    /* No lane is named as the one that is stored, so these formats get the same in all. */
    bool grey = strpbrk(format.order->layout, "il");
    for (size_t lane = 0; lane < 4; lane++)
        color[lane] = lane && grey         ? color[0]
                      : mix == VALUES_TAME ? tame_lane(format, rng)
                                           : extreme_lane(format, index ^ lane, rng);
}
