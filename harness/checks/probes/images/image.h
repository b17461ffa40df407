/* The image that a case asks for: its type, size and formats, on the device and on the host. */
#pragma once

#include "checks/probes/images/sampler.h"
#include "checks/probes/region.h"
#include "checks/probes/steps.h"

struct image_type {
    const char *name;
    cl_mem_object_type code;
    /* In OpenCL C. */
    const char *c_name;
    size_t axes;
    bool array, depth, on_buffer;
};

/* Ends with a NULL name. */
extern const struct image_type image_types[];

/* How formats are gathered into results. */
enum format_grouping { PER_FORMAT, PER_ORDER, PER_CHANNEL, PER_MODE };

struct image_plan {
    const struct image_type *type;
    /* 0 stands for the device's limit. */
    size_t size[3];
    named_row_list orders, channels;
    enum format_grouping per;
};

#define IMAGE_PLAN_KEYS "type", "size", "orders", "channels"

struct image_plan image_plan_read(struct reader *reader, const struct node *with);

typedef LIST(struct pixel_format) format_list;

struct format_group {
    const char *name;
    format_list formats;
};
typedef LIST(struct format_group) format_groups;

bool image_format_listed(const image_format_list *listed, struct pixel_format format);
/* The plan's formats that the device lists for `access`. With none, skips. */
format_list image_plan_formats(struct job *job, const struct image_plan *plan, cl_mem_flags access);
format_groups image_plan_groups(struct job *job, const struct image_plan *plan,
                                cl_mem_flags access);

struct test_image {
    const struct image_type *type;
    struct host_image host;
    size_t texels, pixel_bytes;
    /* "rgba-float 9x7x5", for messages. */
    const char *label;
    struct rng rng;
    cl_mem memory;
    /* What the image lies on, where its type has that, and the row pitch there. */
    cl_mem buffer;
    size_t buffer_pitch;
};

/* The host's side alone, filled with pixels. `salt` tells two images of one check apart. */
struct test_image image_prepare(struct job *job, const struct image_plan *plan,
                                struct pixel_format format, enum value_mix mix, const char *salt);
cl_image_desc image_describe(const struct test_image *image);
/* Makes the device's side, with the same pixels. */
bool image_create(struct job *job, struct test_image *image, cl_mem_flags access);
/* The layout of the host's pixels, from the texel at `origin`. */
struct box_layout image_layout(const struct test_image *image, const size_t origin[3]);
unsigned char *image_download(struct job *job, const struct test_image *image);
/* Whether the device's pixels are the host's. */
bool image_verify(struct job *job, const struct test_image *image);

/* The kernel `STEM_f`, `STEM_i` or `STEM_ui`, as the format needs, with the image as its first
 * argument. The source sees IMAGE, AXES, ARRAY, DEPTH and LANES, the swizzle of a coordinate. */
cl_kernel image_kernel(struct job *job, cl_program *program, const struct test_image *image,
                       const char *stem);
const char *image_build_options(struct pool *pool, const struct image_type *type);

void image_random_box(const size_t size[3], struct rng *rng, size_t origin[3], size_t region[3]);
