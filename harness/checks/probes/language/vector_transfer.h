/* OpenCL C, Vector Data Load and Store Functions. */
#pragma once

#include "checks/probes/language/form.h"

enum vector_transfer_kind { VLOAD, VSTORE, VLOAD_HALF, VSTORE_HALF, VLOADA_HALF, VSTOREA_HALF };
enum address_space { SPACE_GLOBAL, SPACE_LOCAL, SPACE_PRIVATE, SPACE_CONSTANT };
/* NULL-terminated. */
extern const char *const transfer_names[], *const address_space_names[];

struct vector_transfer {
    enum vector_transfer_kind kind;
    /* Of the value in the kernel. In memory it is the same, or half. */
    const struct scalar_type *type;
    enum rounding rounding;
};

/* Whether the language has it. */
bool transfer_exists(const struct vector_transfer *transfer);
/* "vstore_half4_rtz" and the like. */
const char *transfer_name(struct pool *pool, const struct vector_transfer *transfer, size_t width);
/* Adds the overload for this width and address space, if there is one. */
void transfer_add_form(struct pool *pool, const struct vector_transfer *transfer, size_t width,
                       enum address_space space, struct form_check *check);
