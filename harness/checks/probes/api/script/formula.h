/* A script's expressions as the formulas of records. */
#pragma once

#include "checks/probes/api/script/script.h"
#include "opencl/record/record.h"

struct formula {
    struct ocl_operand operand;
    enum value_kind kind;
};

struct formula_scope {
    struct pool *pool;
    const struct script_case *script;
    /* Of struct formula: the definitions that have been recorded, by their address. */
    struct map *defined;
    struct map variables;
    ocl_record_list declarations, statements;
};

#define SCOPE_RECORD(scope, list, kind, ...)                                                       \
    LIST_PUSH(                                                                                     \
        (scope)->pool, (scope)->list,                                                              \
        (struct ocl_record){OCL_RECORD_##kind, .operands = OPERANDS((scope)->pool, __VA_ARGS__)})

struct formula formula_of(struct formula_scope *scope, const struct term *term);
struct ocl_operand formula_as_number(struct pool *pool, struct formula formula);
struct ocl_operand formula_as_pointer(struct pool *pool, struct formula formula);
struct formula formula_binary(struct pool *pool, enum operation operation, struct formula left,
                              struct formula right);
/* Declares it if need be. It holds a `kind` from now on; the result is its declared form. */
struct formula formula_assigned(struct formula_scope *scope, const char *name,
                                enum value_kind kind);
/* Adds the call of a query to `operands`: the function, `object`, and the rest up to its name. */
ocl_operand_list formula_query(struct pool *pool, ocl_operand_list operands,
                               const struct ocl_query *query, struct ocl_operand object,
                               struct ocl_operand argument);
