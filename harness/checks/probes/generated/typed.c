/* As in expression.c, never draw twice in the arguments of one call. */
#include "checks/probes/generated/typed.h"

#include "checks/probes/generated/compose.h"
#include "checks/probes/generated/parameters.h"
#include "checks/probes/generated/spot.h"

void gen_draw_palette(struct generator *generator) {
    static const unsigned widths[] = {2, 3, 4, 4, 8, 16};
    struct gen_palette *palette = &generator->palette;
    unsigned features = generator->features;
    for (size_t i = 0; i < COUNT_OF(palette->scalars); i++) {
        if (features & FEATURE_FLOATS && i < 2)
            palette->scalars[i] = features & FEATURE_DOUBLES && i ? SCALAR(DOUBLE) : SCALAR(FLOAT);
        else if (features & FEATURE_INTEGERS)
            palette->scalars[i] = &scalar_types[gen_below(generator, TYPE_ULONG + 1)];
        else
            palette->scalars[i] = gen_one_in(generator, 3) ? SCALAR(INT) : SCALAR(UINT);
    }
    for (size_t i = 0; i < COUNT_OF(palette->widths); i++)
        palette->widths[i] = features & FEATURE_VECTORS && i ? GEN_ONE_OF(generator, widths) : 1;
}

const struct gen_type *gen_draw_number(struct generator *generator) {
    const struct scalar_type *scalar = GEN_ONE_OF(generator, generator->palette.scalars);
    return gen_number(scalar, GEN_ONE_OF(generator, generator->palette.widths));
}

const struct gen_node *gen_draw_constant(struct generator *generator, const struct gen_type *type) {
    return gen_typed_constant(generator, type, gen_edge_value(&generator->rng, type->scalar));
}

const struct gen_node *gen_draw_input(struct generator *generator, const struct gen_type *type) {
    return gen_leaf(generator->pool, GEN_INPUT, type, gen_below(generator, GEN_INPUTS_PER_ITEM));
}

static const struct gen_node *draw_leaf(struct generator *generator, const struct gen_type *type) {
    enum { ALIKE, UNLIKE, INPUT, WORD, SPAN, PACK };
    const unsigned weights[] = {[ALIKE] = 9,
                                [UNLIKE] = 3,
                                [INPUT] = generator->scope.helpers ? 0 : 3,
                                [WORD] = 2,
                                [SPAN] = type->lanes > 1 ? 2 : 0,
                                [PACK] = type->lanes > 1 && type->lanes <= 4};
    const struct gen_node *leaf = NULL, *lanes[GEN_MAX_LANES];
    switch (gen_pick(generator, weights, COUNT_OF(weights))) {
    case ALIKE:
        leaf = gen_find_spot(generator, (struct gen_wish){.type = type}).node;
        break;
    case INPUT:
        return gen_draw_input(generator, type);
    case WORD:
        leaf = gen_expression(generator, GEN_UINT, 0);
        break;
    case SPAN:
        leaf = gen_find_span(generator, type, 0);
        break;
    case PACK:
        for (unsigned i = 0; i < type->lanes; i++)
            lanes[i] = draw_leaf(generator, gen_number(type->scalar, 1));
        return gen_node_new(generator->pool, (struct gen_node){GEN_PACK, type, .count = type->lanes,
                                                               .children = lanes});
    default:
        break;
    }
    return gen_convert(generator, leaf ? leaf : gen_find_spot(generator, (struct gen_wish){0}).node,
                       type);
}

static const struct gen_node *with_constant(struct generator *generator, const char *name,
                                            const struct gen_node *value, uint64_t constant) {
    return gen_combine(generator, name, value,
                       gen_typed_constant(generator, value->type, constant));
}

/* An integer whose magnitude is below 2 to the power of `most_bits`, as the optimiser can see. It
 * then picks narrower instructions, or folds what it takes to be known. */
static const struct gen_node *draw_ranged(struct generator *generator, const struct gen_type *type,
                                          unsigned depth, unsigned most_bits) {
    static const unsigned edges[] = {1,  2,  4,  5,  7,  8,  8,  9,  15,
                                     16, 16, 17, 23, 24, 31, 32, 32, 33};
    enum { MASK, SHIFT, REMAINDER, MINIMUM, WIDENED, CENTRED, FIELD, SORTS };
    bool is_signed = type->scalar->class == SCALAR_SIGNED;
    unsigned bits = GEN_ONE_OF(generator, edges), sort = gen_below(generator, SORTS);
    if (bits > most_bits)
        bits = most_bits - gen_below(generator, most_bits / 2);
    uint64_t mask = (UINT64_C(1) << bits) - 1;
    if (sort == WIDENED && bits >= 8) {
        enum scalar_id narrow = bits >= 32 ? TYPE_UINT : bits >= 16 ? TYPE_USHORT : TYPE_UCHAR;
        /* Its signed twin comes before it. */
        narrow -= is_signed && gen_one_in(generator, 2);
        const struct gen_type *source = gen_number(&scalar_types[narrow], type->lanes);
        return gen_wrap(generator, gen_typed_expression(generator, source, depth), type);
    }
    const struct gen_node *value = gen_typed_expression(generator, type, depth);
    if (sort == SHIFT)
        return with_constant(generator, "shift-right", value, gen_bits(type) - bits);
    if (sort == REMAINDER)
        return with_constant(generator, "remainder", value, mask + (bits == 1));
    if (sort == MINIMUM && !is_signed)
        return with_constant(generator, "min", value, mask);
    if (sort == FIELD)
        return with_constant(generator, "and", value, mask & ~(mask >> (bits + 1) / 2));
    value = with_constant(generator, "and", value, mask);
    return sort == CENTRED && is_signed ? with_constant(generator, "subtract", value, mask / 2 + 1)
                                        : value;
}

/* How operands are made so that a builtin is mostly defined. */
enum operand_rule {
    OPERANDS_ANY,
    /* Signed ones leave room for the result. */
    OPERANDS_ROOMY,
    OPERANDS_DIVISOR,
    OPERANDS_24_BITS,
    OPERANDS_ORDERED,
};

enum {
    ON_INTEGERS = 1,
    ON_FLOATS = 2,
    ON_BOTH = ON_INTEGERS | ON_FLOATS,
    /* Only these. */
    ON_VECTORS = 4,
    ON_DOUBLES = 8,
    IN_NEWEST_C = 16,
};

static const struct builtin_choice {
    const char *name;
    unsigned weight, where;
    enum operand_rule rule;
} choices[] = {
    {"add", 6, ON_BOTH, OPERANDS_ROOMY},
    {"subtract", 5, ON_BOTH, OPERANDS_ROOMY},
    {"multiply", 5, ON_BOTH, OPERANDS_ROOMY},
    {"negate", 2, ON_BOTH, OPERANDS_ROOMY},
    {"divide", 3, ON_INTEGERS, OPERANDS_DIVISOR},
    {"remainder", 3, ON_INTEGERS, OPERANDS_DIVISOR},
    {"and", 2, ON_INTEGERS, OPERANDS_ANY},
    {"or", 2, ON_INTEGERS, OPERANDS_ANY},
    {"xor", 3, ON_INTEGERS, OPERANDS_ANY},
    {"complement", 1, ON_INTEGERS, OPERANDS_ANY},
    {"shift-left", 3, ON_INTEGERS, OPERANDS_ANY},
    {"shift-right", 3, ON_INTEGERS, OPERANDS_ANY},
    {"logical-and", 1, ON_INTEGERS | ON_VECTORS, OPERANDS_ANY},
    {"logical-or", 1, ON_INTEGERS | ON_VECTORS, OPERANDS_ANY},
    {"logical-not", 1, ON_INTEGERS, OPERANDS_ANY},
    {"less", 1, ON_BOTH, OPERANDS_ANY},
    {"greater-equal", 1, ON_BOTH, OPERANDS_ANY},
    {"not-equal", 1, ON_BOTH, OPERANDS_ANY},
    {"ternary", 1, ON_BOTH | ON_VECTORS, OPERANDS_ANY},
    {"select", 2, ON_BOTH, OPERANDS_ANY},
    {"bitselect", 2, ON_INTEGERS, OPERANDS_ANY},
    {"any", 1, ON_INTEGERS | ON_VECTORS, OPERANDS_ANY},
    {"all", 1, ON_INTEGERS | ON_VECTORS, OPERANDS_ANY},
    {"shuffle", 1, ON_BOTH | ON_VECTORS, OPERANDS_ANY},
    {"shuffle2", 1, ON_BOTH | ON_VECTORS, OPERANDS_ANY},
    {"hi", 1, ON_BOTH | ON_VECTORS, OPERANDS_ANY},
    {"even", 1, ON_BOTH | ON_VECTORS, OPERANDS_ANY},
    {"abs", 3, ON_INTEGERS, OPERANDS_ANY},
    {"abs_diff", 3, ON_INTEGERS, OPERANDS_ANY},
    {"add_sat", 3, ON_INTEGERS, OPERANDS_ANY},
    {"sub_sat", 3, ON_INTEGERS, OPERANDS_ANY},
    {"hadd", 3, ON_INTEGERS, OPERANDS_ANY},
    {"rhadd", 3, ON_INTEGERS, OPERANDS_ANY},
    {"clamp", 3, ON_INTEGERS, OPERANDS_ORDERED},
    {"min", 3, ON_INTEGERS, OPERANDS_ANY},
    {"max", 3, ON_INTEGERS, OPERANDS_ANY},
    {"clz", 3, ON_INTEGERS, OPERANDS_ANY},
    {"ctz", 3, ON_INTEGERS | IN_NEWEST_C, OPERANDS_ANY},
    {"popcount", 3, ON_INTEGERS, OPERANDS_ANY},
    {"mul_hi", 3, ON_INTEGERS, OPERANDS_ANY},
    {"mad_hi", 3, ON_INTEGERS, OPERANDS_ROOMY},
    {"mad_sat", 3, ON_INTEGERS, OPERANDS_ANY},
    {"mul24", 5, ON_INTEGERS, OPERANDS_24_BITS},
    {"mad24", 5, ON_INTEGERS, OPERANDS_24_BITS},
    {"rotate", 4, ON_INTEGERS, OPERANDS_ANY},
    {"upsample", 3, ON_INTEGERS, OPERANDS_ANY},
    /* A float's quotient need not be correctly rounded. */
    {"divide", 3, ON_FLOATS | ON_DOUBLES, OPERANDS_ANY},
    {"fma", 4, ON_FLOATS, OPERANDS_ANY},
    {"fabs", 1, ON_FLOATS, OPERANDS_ANY},
    {"floor", 1, ON_FLOATS, OPERANDS_ANY},
    {"ceil", 1, ON_FLOATS, OPERANDS_ANY},
    {"trunc", 1, ON_FLOATS, OPERANDS_ANY},
    {"rint", 1, ON_FLOATS, OPERANDS_ANY},
    {"round", 1, ON_FLOATS, OPERANDS_ANY},
    {"copysign", 1, ON_FLOATS, OPERANDS_ANY},
    {"fmin", 1, ON_FLOATS, OPERANDS_ANY},
    {"fmax", 1, ON_FLOATS, OPERANDS_ANY},
    {"sign", 1, ON_FLOATS, OPERANDS_ANY},
    {"step", 1, ON_FLOATS, OPERANDS_ANY},
    {"signbit", 1, ON_FLOATS, OPERANDS_ANY},
};

static const struct gen_node *draw_operand(struct generator *generator, enum operand_rule rule,
                                           const struct gen_type *type, size_t position,
                                           unsigned depth) {
    unsigned bits = gen_bits(type);
    bool is_signed = type->scalar->class == SCALAR_SIGNED;
    if (rule == OPERANDS_24_BITS && (position < 2 || is_signed))
        return draw_ranged(generator, type, depth, 24 - is_signed);
    if (rule == OPERANDS_DIVISOR && position)
        return gen_one_in(generator, 2)
                   ? gen_draw_constant(generator, type)
                   : with_constant(generator, "or",
                                   draw_operand(generator, OPERANDS_ANY, type, 0, depth), 1);
    if (gen_is_float(type))
        return position && gen_one_in(generator, 4) ? gen_draw_constant(generator, type)
                                                    : gen_typed_expression(generator, type, depth);
    if (rule == OPERANDS_ROOMY && is_signed && (bits >= 32 || type->lanes > 1))
        return draw_ranged(generator, type, depth, bits / 2 - 1);
    if (gen_one_in(generator, position ? 4 : 16))
        return gen_draw_constant(generator, type);
    if (generator->features & FEATURE_RANGES && !gen_one_in(generator, 3))
        return draw_ranged(generator, type, depth, bits - 1);
    return gen_typed_expression(generator, type, depth);
}

const struct gen_node *gen_draw_builtin(struct generator *generator, const struct gen_type *type,
                                        unsigned depth) {
    unsigned met = (type->lanes > 1 ? ON_VECTORS : 0) |
                   (type->scalar == SCALAR(DOUBLE) ? ON_DOUBLES : 0) |
                   (generator->features & FEATURE_NEWEST_C ? IN_NEWEST_C : 0);
    unsigned weights[COUNT_OF(choices)] = {0};
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        if (choices[i].where & (gen_is_float(type) ? ON_FLOATS : ON_INTEGERS) &&
            !(choices[i].where & ~(met | ON_BOTH)))
            weights[i] = choices[i].weight;
    const struct builtin_choice *choice;
    gen_builtin_list overloads;
    do {
        choice = &choices[gen_pick(generator, weights, COUNT_OF(weights))];
        overloads = gen_overloads(generator->pool, choice->name, type);
    } while (!overloads.count);
    const struct gen_builtin *builtin =
        overloads.items[gen_below(generator, (unsigned)overloads.count)];

    const struct gen_node *operands[MAX_OPERANDS] = {0};
    for (size_t i = 0; i < builtin->form.arity; i++) {
        operands[i] =
            draw_operand(generator, choice->rule, gen_slot_type(&builtin->form.operands[i]), i,
                         gen_below(generator, depth));
        if (choice->rule == OPERANDS_ORDERED && i == 2)
            operands[i] = gen_combine(generator, "max", operands[i], operands[1]);
    }
    return gen_call_builtin(generator, builtin, operands);
}

const struct gen_node *gen_typed_expression(struct generator *generator,
                                            const struct gen_type *type, unsigned depth) {
    if (!depth)
        return draw_leaf(generator, type);
    if (generator->features & FEATURE_BRANCHES && gen_bits(type) >= 32 &&
        gen_one_in(generator, 10)) {
        const struct gen_node *condition = gen_typed_condition(generator);
        const struct gen_node *first = gen_typed_expression(generator, type, depth - 1);
        const struct gen_node *second = gen_typed_expression(generator, type, depth - 1);
        return GEN_NODE(generator->pool, GEN_OPERATION, type, OP_CHOOSE, condition, first, second);
    }
    const struct gen_type *working = type;
    if (gen_one_in(generator, 4))
        working = gen_number(GEN_ONE_OF(generator, generator->palette.scalars), type->lanes);
    return gen_convert(generator, gen_draw_builtin(generator, working, depth), type);
}

const struct gen_node *gen_typed_condition(struct generator *generator) {
    static const char *const comparisons[] = {"less", "less-equal", "greater", "not-equal"};
    const struct gen_type *type = gen_number(GEN_ONE_OF(generator, generator->palette.scalars), 1);
    const struct gen_node *operands[2];
    for (size_t i = 0; i < COUNT_OF(operands); i++)
        operands[i] = draw_operand(generator, OPERANDS_ANY, type, i, 0);
    return gen_call_named(generator, GEN_ONE_OF(generator, comparisons), operands);
}
