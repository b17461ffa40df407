#include "checks/probes/images/colors.h"

#include "opencl/trace.h"

#include <math.h>
#include <string.h>

enum { COLOR_BYTES = 16 };

cl_mem colors_buffer(struct job *job, size_t count) {
    void *poison = pool_alloc(job->pool, count, COLOR_BYTES);
    memset(poison, 0x6b, count * COLOR_BYTES);
    return job_buffer(job, count * COLOR_BYTES, poison);
}

static const char *describe_allowed(struct pool *pool, struct allowed_channel allowed) {
    if (allowed.low == allowed.high || isnan(allowed.low))
        return pool_printf(pool, "%.10g", allowed.low);
    return pool_printf(pool, "%.10g to %.10g", allowed.low, allowed.high);
}

static double distance_from(struct allowed_channel allowed, double value) {
    double distance = fmax(allowed.low - value, value - allowed.high);
    return isnan(distance) ? INFINITY : distance;
}

bool colors_expect_read(struct job *job, const struct color_reads *reads) {
    const struct host_image *host = &reads->image->host;
    const struct scalar_type *type = format_lane_type(host->format);
    const void *colors = job_read(job, reads->colors, reads->count * COLOR_BYTES);
    const char *first = NULL;
    size_t wrong = 0;
    double error = 0;
    for (size_t i = 0; colors && i < reads->count; i++) {
        const float *at = reads->coordinates + 4 * i;
        struct allowed_color allowed = sampler_read(host, reads->mode, at);
        for (size_t lane = 0; lane < 4; lane++) {
            double actual = (double)scalar_value(type, scalar_load(type, colors, 4 * i + lane));
            struct allowed_channel may = allowed.lanes[lane];
            struct trace_range range = {(const char *)colors + (4 * i + lane) * type->size, type,
                                        may.low, may.high, .or_zero = may.or_zero};
            if (trace_expect_range(allowed_has(may, actual), "colours read", &range))
                continue;
            error = fmax(error, distance_from(may, actual));
            if (!wrong++)
                first = pool_printf(job->pool, "%c at (%.9g, %.9g, %.9g): expected %s, got %.10g",
                                    "rgba"[lane], at[0], at[1], at[2],
                                    describe_allowed(job->pool, allowed.lanes[lane]), actual);
        }
    }
    job_count_wrong(job, wrong, error);
    if (wrong)
        job_fail(job, "%s, read %s: %zu of %zu values are wrong; %s", reads->image->label,
                 reads->mode->name, wrong, 4 * reads->count, first);
    return colors && !wrong;
}

void colors_locate(const struct test_image *image, size_t texel, size_t position[3]) {
    for (size_t axis = 0; axis < 3; axis++) {
        position[axis] = texel % image->host.size[axis];
        texel /= image->host.size[axis];
    }
}

static bool is_unchanged(const struct test_image *image, const unsigned char *pixels,
                         size_t offset) {
    bool same = true;
    for (size_t at = offset; at < offset + image->pixel_bytes; at++) {
        unsigned char was = image->host.pixels[at];
        struct trace_range range = {pixels + at, SCALAR(UCHAR), .low = was, .high = was};
        same = trace_expect_range(pixels[at] == was, "pixels stored", &range) && same;
    }
    return same;
}

bool colors_expect_stored(struct job *job, const struct test_image *image, const double *colors,
                          const bool *written) {
    const unsigned char *pixels = image_download(job, image);
    const char *first = NULL;
    size_t wrong = 0, at[3] = {0};
    double error = 0;
    for (size_t i = 0; pixels && i < image->texels; i++) {
        size_t offset = i * image->pixel_bytes;
        const double *color = colors + 4 * i;
        struct stored_channel channel = {0};
        bool right = written[i]
                         ? format_check_write(image->host.format, color, pixels + offset, &channel)
                         : is_unchanged(image, pixels, offset);
        if (!right && written[i])
            error = fmax(error, distance_from(channel.allowed, channel.value));
        if (right || wrong++)
            continue;
        colors_locate(image, i, at);
        first = !written[i]
                    ? "was not written, but changed"
                    : pool_printf(job->pool,
                                  "was given (%.10g, %.10g, %.10g, %.10g); its channel %c holds "
                                  "%.10g, expected %s",
                                  color[0], color[1], color[2], color[3], channel.letter,
                                  channel.value, describe_allowed(job->pool, channel.allowed));
    }
    job_count_wrong(job, wrong, error);
    if (wrong)
        job_fail(job, "%s: %zu of %zu texels are wrong; (%zu, %zu, %zu) %s", image->label, wrong,
                 image->texels, at[0], at[1], at[2], first);
    return pixels && !wrong;
}

void *colors_pack(struct pool *pool, struct pixel_format format, const double *colors,
                  size_t count) {
    const struct scalar_type *type = format_lane_type(format);
    void *lanes = pool_alloc(pool, count, COLOR_BYTES);
    for (size_t i = 0; i < 4 * count; i++)
        scalar_store(type, lanes, i, scalar_from_value(type, colors[i]));
    return lanes;
}
