#include "checks/probes/images/sampler.h"

#include <math.h>

/* The specification gives linear filtering no precision. GPUs keep 8 bits of each weight, and may
 * lose one more in the coordinate. */
static const double WEIGHT_ERROR = 0x1p-7;

/* The texels that one axis contributes, and the weight of the second. */
struct taps {
    long index[2];
    double weight;
};

static long clamp_index(long index, long low, long high) {
    return index < low ? low : index > high ? high : index;
}

static long address(cl_addressing_mode addressing, long index, long size) {
    if (addressing == CL_ADDRESS_REPEAT)
        return (index + size) % size;
    if (addressing == CL_ADDRESS_CLAMP)
        return clamp_index(index, -1, size);
    return addressing == CL_ADDRESS_NONE ? index : clamp_index(index, 0, size - 1);
}

static struct taps axis_taps(const struct sampler_mode *mode, double position, long size) {
    if (mode->addressing == CL_ADDRESS_REPEAT)
        position -= floor(position);
    if (mode->addressing == CL_ADDRESS_MIRRORED_REPEAT)
        position = fabs(position - 2 * rint(position / 2));
    position = position * (double)(mode->normalized ? size : 1) - (mode->linear ? 0.5 : 0);
    long first = (long)floor(position);
    return (struct taps){
        {address(mode->addressing, first, size), address(mode->addressing, first + 1, size)},
        mode->linear ? position - floor(position) : 0};
}

static struct allowed_color fetch(const struct host_image *image, const struct taps taps[3],
                                  unsigned corner) {
    size_t texel = 0;
    for (size_t axis = 3; axis--;) {
        long index = taps[axis].index[corner >> axis & 1];
        if (index < 0 || (size_t)index >= image->size[axis])
            return format_border(image->format);
        texel = texel * image->size[axis] + (size_t)index;
    }
    return format_read(image->format, image->pixels + texel * format_pixel_bytes(image->format));
}

static struct allowed_color blend(const struct host_image *image, const struct taps taps[3]) {
    struct allowed_color sum = {0};
    double least[4] = {INFINITY, INFINITY, INFINITY, INFINITY};
    double most[4] = {-INFINITY, -INFINITY, -INFINITY, -INFINITY};
    for (unsigned corner = 0; corner < 1U << image->axes; corner++) {
        double weight = 1;
        for (size_t axis = 0; axis < image->axes; axis++)
            weight *= corner >> axis & 1 ? taps[axis].weight : 1 - taps[axis].weight;
        struct allowed_color texel = fetch(image, taps, corner);
        for (size_t lane = 0; lane < 4; lane++) {
            sum.lanes[lane].low += weight * texel.lanes[lane].low;
            sum.lanes[lane].high += weight * texel.lanes[lane].high;
            least[lane] = fmin(least[lane], texel.lanes[lane].low);
            most[lane] = fmax(most[lane], texel.lanes[lane].high);
        }
    }
    for (size_t lane = 0; lane < 4; lane++) {
        /* Each axis has a weight to get wrong, and a sum to round. */
        double magnitude = fmax(fabs(least[lane]), fabs(most[lane]));
        double slack = (double)image->axes * (WEIGHT_ERROR * (most[lane] - least[lane]) +
                                              2 * format_resolution(image->format, magnitude));
        sum.lanes[lane].low -= slack;
        sum.lanes[lane].high += slack;
        sum.lanes[lane].or_zero = magnitude == 0;
    }
    return sum;
}

struct allowed_color sampler_read(const struct host_image *image, const struct sampler_mode *mode,
                                  const float coordinate[3]) {
    struct taps taps[3] = {0};
    for (size_t axis = 0; axis < image->axes; axis++)
        taps[axis] = axis_taps(mode, coordinate[axis], (long)image->size[axis]);
    if (image->array)
        taps[image->axes].index[0] =
            clamp_index(lrintf(coordinate[image->axes]), 0, (long)image->size[image->axes] - 1);
    return mode->linear ? blend(image, taps) : fetch(image, taps, 0);
}

static double make_position(const struct sampler_mode *mode, size_t size, struct rng *rng) {
    static const double inexact[] = {0.125, 0.375, 0.625, 0.875};
    static const double exact[] = {0, 0x1p-10, 0.5, 1 - 0x1p-10};
    bool is_exact = !mode->normalized && !mode->linear;
    double fraction = mode->integer ? 0 : (is_exact ? exact : inexact)[rng_below(rng, 4)];
    if (mode->addressing == CL_ADDRESS_NONE && mode->linear)
        return 0.5 + (size > 1 ? (double)rng_below(rng, size - 1) + fraction : 0);
    /* Most lie inside or just outside; some are two periods away. */
    size_t margin = mode->addressing == CL_ADDRESS_NONE ? 0 : rng_below(rng, 4) ? 1 : 2 * size + 1;
    return (double)rng_below(rng, size + 2 * margin) - (double)margin + fraction;
}

/* In quarters, which include the ties that round to an even layer. */
static double make_layer(const struct sampler_mode *mode, size_t layers, struct rng *rng) {
    size_t margin = mode->addressing == CL_ADDRESS_NONE ? 0 : 6;
    double layer = ((double)rng_below(rng, 4 * layers - 3 + 2 * margin) - (double)margin) / 4;
    return mode->integer ? floor(layer) : layer;
}

void sampler_make_coordinate(const struct host_image *image, const struct sampler_mode *mode,
                             struct rng *rng, float coordinate[3]) {
    for (size_t axis = 0; axis < image->axes; axis++)
        coordinate[axis] = (float)(make_position(mode, image->size[axis], rng) /
                                   (double)(mode->normalized ? image->size[axis] : 1));
    if (image->array)
        coordinate[image->axes] = (float)make_layer(mode, image->size[image->axes], rng);
}
