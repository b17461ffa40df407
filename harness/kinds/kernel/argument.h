/* One entry of a kernel case's `args`. */
#pragma once

#include "data/compare.h"
#include "data/source.h"
#include "job/job.h"

enum argument_kind { ARG_BUFFER, ARG_SCALAR, ARG_LOCAL, ARG_IMAGE, ARG_SAMPLER };

struct argument {
    enum argument_kind kind;
    /* For messages: its `name`, or "argN". */
    const char *label;
    /* For an image, a pixel is the vector. */
    struct vector_type type;
    /* Vectors; bytes for local memory. */
    size_t count;
    struct data_source data, expect;
    struct tolerance tolerance;
    struct {
        cl_image_format format;
        cl_image_desc shape;
        size_t region[3];
        cl_mem_flags access;
        const char *format_name;
    } image;
    struct {
        cl_bool normalized;
        cl_addressing_mode addressing;
        cl_filter_mode filter;
    } sampler;
};

struct argument argument_read(struct reader *reader, const struct node *node, size_t position);
size_t argument_bytes(const struct argument *argument);

/* An argument's state on the device. */
struct binding {
    const struct argument *argument;
    cl_mem memory;
    cl_sampler sampler;
    /* What it holds before the first launch, and what it must hold after the last. */
    unsigned char *initial, *expected, *actual;
    bool *ignored;
};

/* Skips the case where the device cannot hold the argument. */
bool binding_create(struct job *job, const struct argument *argument, struct binding *binding);
/* Puts the initial contents back. */
bool binding_reset(struct job *job, const struct binding *binding);
bool binding_set(struct job *job, const struct binding *binding, cl_kernel kernel, cl_uint index);
/* Checks the expected values and the guard bytes. */
bool binding_verify(struct job *job, const struct binding *binding);
