#include "checks/probes/generated/parameters.h"

#include <math.h>

static const enum scalar_id buffer_order[] = {TYPE_UINT,  TYPE_DOUBLE, TYPE_CHAR, TYPE_UCHAR,
                                              TYPE_SHORT, TYPE_USHORT, TYPE_INT,  TYPE_LONG,
                                              TYPE_ULONG, TYPE_FLOAT};

const char *gen_buffer_name(struct pool *pool, enum gen_role role,
                            const struct scalar_type *scalar) {
    const char *ending = role == ROLE_OUTPUT ? "out" : "in";
    if (scalar == SCALAR(UINT))
        return ending;
    return scalar == SCALAR(DOUBLE) ? pool_printf(pool, "d%s", ending)
                                    : pool_printf(pool, "%s_%s", scalar->name, ending);
}

/* The lanes of the widest input of a type. */
static unsigned widest_input(const struct gen_node *node, const struct scalar_type *scalar) {
    unsigned widest =
        node->kind == GEN_INPUT && node->type->scalar == scalar ? node->type->lanes : 0;
    for (size_t i = 0; i < node->count; i++) {
        unsigned lanes = widest_input(node->children[i], scalar);
        widest = lanes > widest ? lanes : widest;
    }
    return widest;
}

static size_t buffer_length(const struct gen_kernel *kernel, enum gen_role role,
                            const struct scalar_type *scalar) {
    size_t items = gen_items(kernel->shapes[0]);
    if (role == ROLE_OUTPUT)
        return items * gen_output_place(kernel, scalar, NULL);
    unsigned lanes = widest_input(kernel->body, scalar);
    return lanes ? items * GEN_INPUTS_PER_ITEM + lanes - 1 : 0;
}

static struct gen_parameter global_variable(const struct gen_kernel *kernel,
                                            const struct gen_symbol *symbol) {
    const struct gen_type *type = symbol->type;
    if (type->length)
        return (struct gen_parameter){ROLE_COUNTERS, symbol->name, type->element->scalar,
                                      type->length, .variable = symbol};
    return (struct gen_parameter){ROLE_SCRATCH, symbol->name, SCALAR(UCHAR),
                                  gen_items(kernel->shapes[0]) * gen_size(type->element),
                                  .variable = symbol};
}

gen_parameter_list gen_parameters(struct pool *pool, const struct gen_kernel *kernel) {
    gen_parameter_list parameters = {0};
    for (enum gen_role role = ROLE_OUTPUT; role <= ROLE_INPUT; role++) {
        for (size_t i = 0; i < COUNT_OF(buffer_order); i++) {
            const struct scalar_type *scalar = &scalar_types[buffer_order[i]];
            size_t count = buffer_length(kernel, role, scalar);
            if (count)
                LIST_PUSH(pool, parameters,
                          (struct gen_parameter){role, gen_buffer_name(pool, role, scalar), scalar,
                                                 .count = count});
        }
    }
    static const char *const value_names[] = {"n", "x", "y", "len"};
    for (enum gen_name name = NAME_N; name <= NAME_LENGTH; name++)
        if (gen_count_uses(kernel->body, name))
            LIST_PUSH(pool, parameters,
                      (struct gen_parameter){ROLE_VALUE, value_names[name - NAME_N], SCALAR(UINT),
                                             .value = gen_argument(kernel, name)});
    for (size_t i = 0; i < kernel->body->count; i++) {
        const struct gen_node *statement = kernel->body->children[i];
        if (statement->kind == GEN_DECLARE && statement->symbol->space == SPACE_GLOBAL)
            LIST_PUSH(pool, parameters, global_variable(kernel, statement->symbol));
    }
    return parameters;
}

/* Mostly quarters, whose sums and products are exact and whose roundings meet ties. */
static uint64_t edge_float(struct rng *rng, const struct scalar_type *scalar) {
    long double value = (long double)rng_below(rng, 65) / 4;
    if (!rng_below(rng, 3)) {
        value = 1 + rng_unit(rng);
        value = ldexpl(value, (int)rng_below(rng, 24) - 8);
    }
    return scalar_from_value(scalar, rng_below(rng, 2) ? value : -value);
}

uint64_t gen_edge_value(struct rng *rng, const struct scalar_type *scalar) {
    if (scalar->class == SCALAR_FLOAT)
        return edge_float(rng, scalar);
    enum { SMALL, NEAR_A_POWER, NEAR_THE_SIGN, SHORTENED, ANY, SORTS };
    uint64_t bits = rng_next(rng), shift = rng_below(rng, 8 * scalar->size);
    switch (rng_below(rng, SORTS)) {
    case SMALL:
        bits = bits % 24 - 4;
        break;
    case NEAR_A_POWER:
        bits = (UINT64_C(1) << shift) + bits % 3 - 1;
        break;
    case NEAR_THE_SIGN:
        bits = (shift % 2 ? scalar_sign_bit(scalar) : 0) + bits % 3 - 1;
        break;
    case SHORTENED:
        bits = (bits & scalar_mask(scalar)) >> shift;
        break;
    default:
        break;
    }
    return bits & scalar_mask(scalar);
}

uint64_t gen_input(const struct gen_kernel *kernel, const struct scalar_type *scalar,
                   size_t index) {
    struct rng rng = rng_stream(kernel->input_seed, index);
    if (kernel->edge_inputs)
        return gen_edge_value(&rng, scalar);
    /* Mostly small, so that comparisons go both ways. */
    uint64_t value = rng_below(&rng, rng_below(&rng, 4) ? 40 : UINT64_C(1) << 32);
    return scalar == SCALAR(DOUBLE) ? scalar_from_value(scalar, value % 16) : value;
}

uint64_t gen_unwritten(const struct scalar_type *scalar) {
    return scalar->class == SCALAR_FLOAT ? scalar_from_value(scalar, GEN_UNWRITTEN)
                                         : GEN_UNWRITTEN & scalar_mask(scalar);
}
