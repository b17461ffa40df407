/* The sampler of "Image Addressing and Filtering" in the OpenCL C specification. No OpenCL calls.
 */
#pragma once

#include "checks/probes/images/format.h"

/* An image on the host, tightly packed. The layers of an array follow its last axis. */
struct host_image {
    struct pixel_format format;
    size_t axes;
    bool array;
    size_t size[3];
    unsigned char *pixels;
};

struct sampler_mode {
    const char *name;
    cl_addressing_mode addressing;
    bool normalized, linear;
    /* The kernel passes integer coordinates. */
    bool integer;
};

struct allowed_color sampler_read(const struct host_image *image, const struct sampler_mode *mode,
                                  const float coordinate[3]);

/* Coordinates in and around the image. Where the specification states no precision, they keep an
 * eighth of a texel away from any point at which the chosen texels change. */
void sampler_make_coordinate(const struct host_image *image, const struct sampler_mode *mode,
                             struct rng *rng, float coordinate[3]);
