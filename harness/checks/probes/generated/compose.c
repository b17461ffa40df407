/* As in expression.c, never draw twice in the arguments of one call. */
#include "checks/probes/generated/compose.h"

const struct gen_node *gen_typed_constant(struct generator *generator, const struct gen_type *type,
                                          uint64_t bits) {
    return gen_leaf(generator->pool, GEN_CONSTANT, type, bits & scalar_mask(type->scalar));
}

static const struct gen_node *builtin_node(struct generator *generator,
                                           const struct gen_builtin *builtin,
                                           const struct gen_node *const *operands,
                                           const struct gen_node *fallback) {
    return gen_node_new(generator->pool,
                        (struct gen_node){GEN_BUILTIN, gen_slot_type(&builtin->form.result),
                                          .count = builtin->form.arity, .children = operands,
                                          .builtin = builtin, .fallback = fallback});
}

static const struct gen_node *conversion_node(struct generator *generator,
                                              struct conversion conversion,
                                              const struct gen_node *value,
                                              const struct gen_node *fallback) {
    conversion.from = value->type->scalar;
    if (conversion.from == conversion.to)
        return value;
    return builtin_node(generator, gen_conversion(generator->pool, &conversion, value->type->lanes),
                        &value, fallback);
}

const struct gen_node *gen_reinterpret(struct generator *generator, const struct gen_node *value,
                                       const struct gen_type *type) {
    return conversion_node(generator, (struct conversion){STYLE_REINTERPRET, .to = type->scalar},
                           value, NULL);
}

/* Defined for every value. */
static const struct gen_node *safely_as(struct generator *generator, const struct gen_node *value,
                                        const struct gen_type *type) {
    if (value->type == type)
        return value;
    if (gen_is_float(type))
        return gen_typed_constant(generator, type, scalar_from_value(type->scalar, 3));
    return conversion_node(generator, (struct conversion){STYLE_SATURATE, .to = type->scalar},
                           value, NULL);
}

/* Keeps as much of the operands as it can. */
static const struct gen_node *fallback_for(struct generator *generator, const struct form *form,
                                           const struct gen_node *const *operands) {
    const struct gen_type *type = gen_slot_type(&form->result);
    if (form->arity > 1 && operands[0]->type == type && operands[1]->type == type &&
        !gen_is_float(type) && (type->lanes > 1 || gen_bits(type) >= 32))
        return builtin_node(generator, gen_overloads(generator->pool, "xor", type).items[0],
                            operands, NULL);
    /* Where the lanes differ, the first or the second operand has those of the result. */
    for (size_t i = 0; i < form->arity && i < 2; i++)
        if (operands[i]->type->lanes == type->lanes)
            return safely_as(generator, operands[i], type);
    return NULL;
}

const struct gen_node *gen_call_builtin(struct generator *generator,
                                        const struct gen_builtin *builtin,
                                        const struct gen_node *const *operands) {
    return builtin_node(generator, builtin, operands,
                        fallback_for(generator, &builtin->form, operands));
}

const struct gen_node *gen_call_named(struct generator *generator, const char *name,
                                      const struct gen_node *const *operands) {
    return gen_call_builtin(
        generator, gen_overloads(generator->pool, name, operands[0]->type).items[0], operands);
}

static enum conversion_style plain_style(struct generator *generator, const struct gen_type *type) {
    return type->lanes == 1 && !gen_one_in(generator, 4) ? STYLE_CAST : STYLE_CONVERT;
}

/* C leaves it to the implementation what a signed type makes of a value that it cannot hold. */
const struct gen_node *gen_wrap(struct generator *generator, const struct gen_node *value,
                                const struct gen_type *type) {
    if (value->type == type)
        return value;
    struct conversion conversion = {plain_style(generator, type), .to = gen_unsigned(type)->scalar};
    const struct gen_node *low_bits = conversion_node(generator, conversion, value, NULL);
    if (conversion.to == type->scalar)
        return low_bits;
    conversion.to = type->scalar;
    return conversion_node(generator, conversion, value,
                           gen_reinterpret(generator, low_bits, type));
}

const struct gen_node *gen_combine(struct generator *generator, const char *name,
                                   const struct gen_node *left, const struct gen_node *right) {
    return gen_wrap(generator,
                    gen_call_named(generator, name, (const struct gen_node *[]){left, right}),
                    left->type);
}

static const struct gen_node *convert_lanes(struct generator *generator,
                                            const struct gen_node *value,
                                            const struct gen_type *type) {
    if (value->type == type)
        return value;
    /* An integer's bits could be a subnormal or a NaN. */
    if (!gen_is_float(type) && gen_bits(type) == gen_bits(value->type) && gen_one_in(generator, 2))
        return gen_reinterpret(generator, value, type);
    bool saturates = !gen_is_float(type) && gen_one_in(generator, 4);
    if (!saturates && !gen_is_float(type) && !gen_is_float(value->type))
        return gen_wrap(generator, value, type);
    struct conversion conversion = {saturates ? STYLE_SATURATE : plain_style(generator, type),
                                    .to = type->scalar};
    if (conversion.style != STYLE_CAST && (gen_is_float(type) || gen_is_float(value->type)) &&
        gen_one_in(generator, 3))
        conversion.rounding = ROUND_NEAREST + gen_below(generator, 4);
    return conversion_node(generator, conversion, value, safely_as(generator, value, type));
}

const struct gen_node *gen_convert(struct generator *generator, const struct gen_node *value,
                                   const struct gen_type *type) {
    if (value->type->lanes == 1 && type->lanes > 1) {
        value = convert_lanes(generator, value, gen_number(type->scalar, 1));
        return GEN_NODE(generator->pool, GEN_PACK, type, 0, value);
    }
    if (value->type->lanes != type->lanes) {
        uint64_t order = 0;
        for (unsigned i = 0; i < type->lanes; i++)
            order = order << 4 | gen_below(generator, value->type->lanes);
        value = GEN_NODE(generator->pool, GEN_SWIZZLE, gen_number(value->type->scalar, type->lanes),
                         order, value);
    }
    return convert_lanes(generator, value, type);
}
