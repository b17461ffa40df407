/* Compares the colours that a device read or stored with what the specification allows. */
#pragma once

#include "checks/probes/images/image.h"

/* Room for `count` colours, filled with a value that no check expects. */
cl_mem colors_buffer(struct job *job, size_t count);

struct color_reads {
    const struct test_image *image;
    size_t count;
    /* Four for each read. */
    const float *coordinates;
    const struct sampler_mode *mode;
    /* What the kernel wrote. */
    cl_mem colors;
};

bool colors_expect_read(struct job *job, const struct color_reads *reads);

/* `colors` has four lanes for each texel. Where `written` is false the pixel must be unchanged. */
bool colors_expect_stored(struct job *job, const struct test_image *image, const double *colors,
                          const bool *written);

/* Lanes as the kernel's float, int or uint. */
void *colors_pack(struct pool *pool, struct pixel_format format, const double *colors,
                  size_t count);
/* The position of a texel, counted in storage order. */
void colors_locate(const struct test_image *image, size_t texel, size_t position[3]);
