/* The operators and builtin functions that the host has a model of. */
#pragma once

#include "checks/probes/language/form.h"

#define TYPE_BIT(id) (1U << TYPE_##id)
enum {
    SIGNED_TYPES = TYPE_BIT(CHAR) | TYPE_BIT(SHORT) | TYPE_BIT(INT) | TYPE_BIT(LONG),
    UNSIGNED_TYPES = TYPE_BIT(UCHAR) | TYPE_BIT(USHORT) | TYPE_BIT(UINT) | TYPE_BIT(ULONG),
    INTEGER_TYPES = SIGNED_TYPES | UNSIGNED_TYPES,
    FLOAT_TYPES = TYPE_BIT(HALF) | TYPE_BIT(FLOAT) | TYPE_BIT(DOUBLE),
    ALL_TYPES = INTEGER_TYPES | FLOAT_TYPES,
};

#define WIDTH_BIT(width) (1U << (width))

struct language_function {
    const char *name;
    /* Rows may share a name if their types differ. */
    unsigned types;
    /* Overloads, separated by spaces: the result, a colon, and the operands, one letter each.
     *   T  the type at the width under test      S  its scalar
     *   I  its signed integer twin               U  its unsigned integer twin
     *   P  T after integer promotion             B  the result of comparing T
     *   W  T with elements of twice the size     H  T with half the lanes
     *   N  int                                   n  uint
     *   X  T at each of the widths 2, 4, 8 and 16 */
    const char *signatures;
    form_model *model;
    /* In terms of a to d. Without one, it is a call of `name`. */
    const char *expression;
    unsigned variant;
    /* 0 for all. */
    unsigned widths;
    /* As in a form and in a check. */
    bool across_lanes, full_profile;
    unsigned c_version;
};

/* Each ends with a NULL name. */
extern const struct language_function operator_functions[], integer_functions[], common_functions[],
    geometric_functions[], relational_functions[], vector_functions[];

/* With a NULL type, the first of that name. NULL when there is none. */
const struct language_function *function_find(const char *name, const struct scalar_type *type);
/* For suggestions; NULL-terminated. */
const char *const *function_names(struct pool *pool);
/* Adds the overloads at one width, if the function has any. */
void function_add_forms(struct pool *pool, const struct language_function *function,
                        const struct scalar_type *type, size_t width, struct form_check *check);
