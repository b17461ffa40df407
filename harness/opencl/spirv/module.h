/* What a SPIR-V module says of itself, so that a wrong file or case is not blamed on a driver. */
#pragma once

#include "model/data/scalar.h"

enum { SPIRV_MAGIC = 0x07230203, SPIRV_HEADER_WORDS = 5 };

struct spirv_kernel {
    const char *name;
    size_t parameters;
};

struct spirv_constant {
    uint32_t id;
    /* NULL for a bool. Integers have no sign in SPIR-V, and are given as unsigned. */
    const struct scalar_type *type;
    /* What it is to be specialized to. */
    uint64_t bits;
};

typedef LIST(struct spirv_constant) spirv_constant_list;

struct spirv_outline {
    const void *bytes;
    size_t size;
    /* 140 for SPIR-V 1.4. */
    unsigned version;
    unsigned address_bits;
    LIST(uint32_t) capabilities;
    LIST(struct spirv_kernel) kernels;
    spirv_constant_list constants;
};

/* Returns NULL, or why the bytes are no module for OpenCL. It is no validator: it follows only the
 * framing, and the instructions that the outline needs. The bytes are aligned, and are borrowed. */
const char *spirv_outline_read(struct pool *pool, const void *bytes, size_t size,
                               struct spirv_outline *outline);
