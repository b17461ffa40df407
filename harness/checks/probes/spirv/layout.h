/* Sorts lines of SPIR-V assembly into a module's sections, and declares the types and constants
 * that they use by name:
 *   %uint4 %bool %void              a scalar or vector type; integers have no sign, so no %int
 *   %global_uint4                   a pointer; also local, private, constant, generic and input
 *   %fn_uint_private_uint           a function's type: its result, then its parameters
 *   %uint4_7 %float_2 %bool_1       a constant, with that whole number in each lane
 *   %uint4_ones %uint4_null         with all bits set; from OpConstantNull
 *   %uint4_set7                     a specialization constant of 0, which the host sets to 7 */
#pragma once

#include "base/map.h"
#include "base/text.h"

enum spirv_section {
    SECTION_CAPABILITIES,
    SECTION_EXTENSIONS,
    SECTION_MODEL,
    SECTION_DECORATIONS,
    SECTION_GLOBALS,
    SECTION_FUNCTIONS,
    /* Of the kernel that is being written. */
    SECTION_HEAD,
    SECTION_VARIABLES,
    SECTION_BODY,
    SECTION_COUNT,
};

/* The host sets a constant to its SpecId modulo this. */
enum { SPEC_VALUES = 256 };

struct spirv_layout {
    struct pool *pool;
    struct text sections[SECTION_COUNT];
    /* Ids and capabilities that the module has. */
    struct map known;
    /* The ids of its variables outside functions, each after a space. */
    struct text global_variables;
    unsigned spec_constants;
    /* Where a function's lines go; SECTION_BODY outside any. */
    enum spirv_section function;
    /* The first name that stands for nothing, or NULL. */
    const char *unknown;
};

struct spirv_layout spirv_layout_new(struct pool *pool);
/* The ids that the lines define get `prefix` before their names. */
void spirv_layout_add(struct spirv_layout *layout, const char *prefix, const char *lines);
/* `head` goes up to its first label. What is added next is its body, but for whole functions. */
void spirv_layout_begin_kernel(struct spirv_layout *layout, const char *prefix, const char *head);
void spirv_layout_end_kernel(struct spirv_layout *layout);
const char *spirv_layout_text(const struct spirv_layout *layout);
