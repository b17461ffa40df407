/* The configuration of a test for piglit's cl-program-tester: [config], then any [test] sections.
 */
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

/* Where in a configuration the reading is. */
struct piglit_reader {
    struct reader *reader;
    struct piglit_config *config;
    struct node place;
};

/* Reports what is malformed through the reader. `text` starts on `line` of the reader's file. */
struct piglit_config *piglit_config_read(struct reader *reader, const char *text, unsigned line);

/* These return false, for `return piglit_malformed(...)`. */
bool piglit_malformed(struct piglit_reader *at, const char *format, ...) PRINTF_LIKE(2);
bool piglit_unsupported(struct piglit_reader *at, const char *format, ...) PRINTF_LIKE(2);

bool piglit_read_bool(struct piglit_reader *at, const char *word);
/* 0 when it is malformed. */
uint64_t piglit_read_uint(struct piglit_reader *at, const char *word, uint64_t min, uint64_t max);
/* The bits of a number. Integers wrap, and a half is cut rather than rounded, as in piglit. */
bool piglit_read_number(struct piglit_reader *at, const struct scalar_type *type, const char *word,
                        uint64_t *bits);
/* Adds the value of an arg_in or arg_out line to the test. */
void piglit_read_argument(struct piglit_reader *at, struct piglit_test *test, const char *value,
                          bool out);

static inline size_t piglit_argument_bytes(const struct piglit_argument *argument) {
    return argument->length * argument->type.stride * argument->type.scalar->size;
}

/* NULL when the test has none. */
const struct piglit_argument *piglit_find_argument(const struct piglit_test *test, cl_uint index,
                                                   bool out);
