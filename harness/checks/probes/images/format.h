/* Image formats, and the specification's rules for converting their pixels. No OpenCL calls. */
#pragma once

#include "base/rng.h"
#include "model/data/scalar.h"
#include "opencl/api.h"

struct channel_order {
    const char *name;
    cl_channel_order code;
    /* A letter for each stored channel: r, g, b, a, (i)ntensity or depth, (l)uminance, x unused. */
    const char *layout;
    bool srgb;
};

enum channel_class { CHANNEL_UNORM, CHANNEL_SNORM, CHANNEL_FLOAT, CHANNEL_SINT, CHANNEL_UINT };

struct channel_type {
    const char *name;
    cl_channel_type code;
    enum channel_class class;
    /* Of one channel, or of the whole pixel when packed. */
    unsigned bytes;
    /* The widths of packed channels, from the most significant down. */
    unsigned packed_bits[4];
};

/* The core ones. Both end with a NULL name. */
extern const struct channel_order channel_orders[];
extern const struct channel_type channel_types[];

struct pixel_format {
    const struct channel_order *order;
    const struct channel_type *type;
    /* On a device of the embedded profile, which is allowed more. */
    bool embedded;
};

/* What a value may be: from `low` to `high`, or also zero. NaN bounds ask for a NaN. */
struct allowed_channel {
    double low, high;
    bool or_zero;
};

/* Red, green, blue and alpha, as a kernel may see them. */
struct allowed_color {
    struct allowed_channel lanes[4];
};

bool allowed_has(struct allowed_channel allowed, double value);

/* False for a format outside the core specification. */
bool format_find(cl_image_format code, struct pixel_format *format);
cl_image_format format_code(struct pixel_format format);
/* "rgba-unorm-int8". */
const char *format_name(struct pool *pool, struct pixel_format format);
size_t format_pixel_bytes(struct pixel_format format);
/* float, int or uint: what kernels read and write. */
const struct scalar_type *format_lane_type(struct pixel_format format);

struct allowed_color format_read(struct pixel_format format, const void *pixel);
struct allowed_color format_border(struct pixel_format format);
/* The format's own resolution, at values of this magnitude. */
double format_resolution(struct pixel_format format, double magnitude);

/* One stored channel of a written pixel. Normalized channels count in integer steps. */
struct stored_channel {
    char letter;
    double value;
    struct allowed_channel allowed;
};
/* Whether writing `color` may leave `pixel`. If not, `wrong` gets the first channel at fault. */
bool format_check_write(struct pixel_format format, const double color[4], const void *pixel,
                        struct stored_channel *wrong);

/* Tame values are finite, normal and within the format's range. Extreme ones start with its
 * edge values, and go beyond its range or through all of its bit patterns. */
enum value_mix { VALUES_TAME, VALUES_EXTREME };

void *format_make_pixels(struct pool *pool, struct pixel_format format, size_t count,
                         enum value_mix mix, struct rng *rng);
/* The `index`th colour to write; exact in the lane type. */
void format_make_color(struct pixel_format format, size_t index, enum value_mix mix,
                       struct rng *rng, double color[4]);
