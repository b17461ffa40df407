/* The built-in functions and operators of OpenCL C: how each is called, and which models it has. */
#pragma once

#include "checks/math/model.h"

enum { MAX_OUTPUTS = 2 };

struct builtin {
    const char *name;
    /* A letter an operand: 'f' for the floating type, 'i' for int, 'u' for its bits. */
    const char *operands;
    /* OpenCL C in x, y and z, of the vector type $T; a second output goes to `&second`. */
    const char *expression;
    /* The second is NULL unless there is a second output. */
    const struct math_model *outputs[MAX_OUTPUTS];
    /* Optional: another model of the first output that is just as right. */
    const struct math_model *alternative;
};

/* False when there is none. */
bool builtin_find(struct pool *pool, const char *name, struct builtin *function);
/* NULL-terminated. */
const char *const *builtin_names(struct pool *pool);

bool builtin_takes(const struct builtin *function, const struct float_format *format);
size_t builtin_output_count(const struct builtin *function);
const struct scalar_type *builtin_operand_type(const struct builtin *function,
                                               const struct float_format *format, size_t operand);
const struct scalar_type *builtin_output_type(const struct builtin *function,
                                              const struct float_format *format, size_t output);
/* From the operands' bits. Those that the function lacks are 1. */
struct operands builtin_operands(const struct builtin *function, const struct float_format *format,
                                 const uint64_t *bits);
/* The expression, for a type such as "float4". */
const char *builtin_call(struct pool *pool, const struct builtin *function, const char *type);
