/* One entry of a kernel case's `args`. */
#pragma once

#include "checks/job/job.h"
#include "model/data/compare.h"
#include "model/data/source.h"

/* A column is one field of a buffer of structs. */
enum kernel_argument_kind { ARG_BUFFER, ARG_SCALAR, ARG_LOCAL, ARG_IMAGE, ARG_SAMPLER, ARG_COLUMN };

typedef LIST(struct struct_field) struct_field_list;

struct kernel_argument {
    enum kernel_argument_kind kind;
    /* For messages: its `name`, or "argN". */
    const char *label;
    /* For an image, a pixel is the vector; for a struct, its bytes are. */
    struct vector_type type;
    /* Vectors; bytes for local memory. */
    size_t count;
    struct data_source data, expect;
    struct tolerance tolerance;
    /* Of a buffer; 0 where the case gives none. */
    cl_mem_flags flags;
    /* Of a struct, with those of the structs inside it. */
    struct_field_list fields;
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

struct struct_field {
    const struct node *node;
    /* Within one struct; an array has several. */
    LIST(size_t) offsets;
    /* Its values in all of the structs, end to end. */
    struct kernel_argument column;
};

#define CONTENT_KEYS "data", "expect", "ulp", "abs", "rel"
#define STRUCT_KEYS "fields", "packed", "size"

bool argument_type_is_struct(const struct node *type);
bool argument_read_type(struct reader *reader, const struct node *node, struct vector_type *type);
size_t argument_bytes(const struct kernel_argument *argument);
/* Whether at least one of its values is compared. */
bool argument_is_checked(const struct kernel_argument *argument);

/* An argument's state on the device. */
struct binding {
    const struct kernel_argument *argument;
    cl_mem memory;
    /* Only where the flags limit the host's access to `memory`. */
    cl_mem staging;
    cl_sampler sampler;
    /* What it holds before the first launch, and what it must hold after the last. */
    unsigned char *initial, *expected, *actual;
    /* After the data of a buffer, in the same allocation. */
    size_t guard_bytes;
    /* NULL where every lane is compared. */
    bool *ignored;
    /* One for each field of a struct. */
    struct binding *columns;
};
