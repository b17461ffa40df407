/* A piglit file as it has been read. */
#pragma once

#include "base/yaml/read.h"
#include "model/data/scalar.h"
#include "opencl/api.h"

enum piglit_object { PIGLIT_VALUE, PIGLIT_BUFFER, PIGLIT_IMAGE, PIGLIT_SAMPLER };
enum piglit_fill { PIGLIT_LISTED, PIGLIT_RANDOM, PIGLIT_NULL };

/* One arg_in or arg_out line. */
struct piglit_argument {
    cl_uint index;
    bool out;
    enum piglit_object object;
    struct vector_type type;
    /* In vectors, or in pixels. */
    size_t length;
    enum piglit_fill fill;
    /* The bits of each number written, which repeat until the argument is full. */
    LIST(uint64_t) values;
    double tolerance;
    bool tolerance_in_ulp;

    size_t width, height;
    cl_image_format format;

    bool normalized;
    cl_addressing_mode addressing;
    cl_filter_mode filter;
};

struct piglit_test {
    /* Unique in its file. */
    const char *name;
    const char *kernel;
    bool expect_failure;
    cl_uint dimensions;
    size_t global[3], local[3], offset[3];
    bool has_local, has_offset;
    LIST(struct piglit_argument) arguments;
    /* Where the section starts, as only a line. */
    struct node place;
};

struct piglit_config {
    const char *name, *options;
    /* OpenCL C versions as piglit writes them, 12 for 1.2; 0 for no bound. */
    unsigned lowest_version, highest_version;
    const char *platform_pattern, *device_pattern;
    string_list platform_extensions, device_extensions;
    bool needs_images, expect_build_failure;
    /* What each test starts from. */
    struct piglit_test defaults;
    LIST(struct piglit_test) tests;

    /* The program, where the text gives it: a path, or all that follows [program source]. */
    const char *source_file, *source;
    struct node source_place;
    /* The first thing that clgate cannot run, or NULL. */
    const char *unsupported;
    /* Optional: a program that holds this one, with a prefix on the names of its kernels. */
    const char *shared_source, *shared_prefix;
};

static inline size_t piglit_argument_bytes(const struct piglit_argument *argument) {
    return argument->length * vector_bytes(argument->type);
}
