/* What the parts of the translation from a script to C share. */
#pragma once

#include "checks/probes/api/script/script.h"
#include "tools/repro/program.h"

/* In C, a number is a cl_long, a text a char *, and an array or a handle a void *. */
struct expression {
    const char *text;
    enum value_kind kind;
    /* It needs parentheses to be an operand. */
    bool compound;
};

struct function_scope {
    /* Of struct expression: each variable's name and present kind. */
    struct map variables;
    string_list declarations, statements;
    size_t depth;
};

struct translation {
    struct pool *pool;
    const struct subject *subject;
    struct program program;
    /* Of struct expression: the call of each definition's function. */
    struct map defined;
    struct function_scope *scope;
    /* The failure may lie in the release of what the script made. */
    bool releases;
};

/* script_terms.c */

struct expression translate_term(struct translation *translation, const struct term *term);
const char *translate_as_number(struct pool *pool, struct expression value);
const char *translate_as_pointer(struct pool *pool, struct expression value);
/* The arguments that the QUERY_ macros share, from the function on. */
const char *translate_query_arguments(struct pool *pool, const struct query *query,
                                      const char *object, const char *argument);
/* `left` and `right` joined by the comparison or operator of `term`. */
struct expression translate_binary(struct pool *pool, const struct term *term,
                                   struct expression left, struct expression right);
const char *translate_operator(const struct term *term);

/* script_helpers.c */

struct expression translate_helper(struct translation *translation, const struct term *term);

/* script.c */

/* An expression that reads the variable, and one that a call can store an event through. */
struct expression translate_variable(struct translation *translation, const char *name);
const char *translate_event(struct translation *translation, const char *name);
struct expression translate_definition(struct translation *translation,
                                       const struct definition *definition);
