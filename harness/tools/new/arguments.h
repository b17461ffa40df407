/* Writes a kernel's `args`, with inputs that are likely to keep it within its buffers. */
#pragma once

#include "base/text.h"
#include "tools/new/shape.h"

struct drafting {
    struct bench *bench;
    const struct node *program;
    struct text text;
    /* Shapes by the name of their type; and the names that --set has found. */
    struct map shapes, values_used;
    /* Of the kernel being written. `code` is its body, or else all of the source. */
    const char *code;
    struct new_extents global, local;
    unsigned seed;
    bool doubles;
    /* Why its arguments could not be written. */
    const char *fault;
};

/* The type of an argument that no case can pass, or NULL. */
const char *arguments_unsupported(const parameter_list *arguments);
bool arguments_write(struct drafting *drafting, const parameter_list *arguments);
