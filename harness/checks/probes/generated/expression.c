#include "checks/probes/generated/expression.h"

size_t gen_pick(struct generator *generator, const unsigned *weights, size_t count) {
    unsigned total = 0;
    for (size_t i = 0; i < count; i++)
        total += weights[i];
    unsigned drawn = gen_below(generator, total);
    size_t index = 0;
    while (index + 1 < count && drawn >= weights[index])
        drawn -= weights[index++];
    return index;
}

unsigned gen_access(enum gen_name array, enum local_access access) {
    return (unsigned)access << (array == NAME_L ? 0 : ACCESS_BITS);
}

unsigned gen_conflicts(unsigned accesses) {
    unsigned conflicts = 0;
    for (enum gen_name array = NAME_L; array <= NAME_M; array++) {
        unsigned all = gen_access(array, (1 << ACCESS_BITS) - 1);
        if (accesses & all)
            conflicts |= gen_access(array, ACCESS_WRITE_MOVED);
        if (accesses & gen_access(array, ACCESS_WRITE_MOVED))
            conflicts |= all;
        if (accesses & gen_access(array, ACCESS_WRITE_OWN))
            conflicts |= gen_access(array, ACCESS_READ_ANY);
        if (accesses & gen_access(array, ACCESS_READ_ANY))
            conflicts |= gen_access(array, ACCESS_WRITE_OWN);
    }
    return conflicts;
}

const struct gen_symbol *gen_symbol_new(struct generator *generator, char letter,
                                        struct gen_symbol symbol) {
    symbol.index = generator->symbols++;
    if (!symbol.name)
        symbol.name = pool_printf(generator->pool, "%c%zu", letter, symbol.index - NAME_COUNT);
    return pool_copy(generator->pool, &symbol, sizeof symbol);
}

const struct gen_node *gen_element(struct generator *generator, const struct gen_node *array,
                                   const struct gen_node *index) {
    return GEN_NODE(generator->pool, GEN_ELEMENT, array->type->element, 0, array, index);
}

void gen_add_assignment(struct generator *generator, const struct gen_node *target,
                        const struct gen_node *value, gen_node_list *list) {
    LIST_PUSH(generator->pool, *list,
              GEN_NODE(generator->pool, GEN_ASSIGN, NULL, 0, target, value));
}

void gen_add_output(struct generator *generator, const struct gen_node *value,
                    gen_node_list *list) {
    LIST_PUSH(generator->pool, *list, GEN_NODE(generator->pool, GEN_OUTPUT, NULL, 0, value));
}

void gen_add_declaration(struct generator *generator, const struct gen_symbol *symbol,
                         const struct gen_node *value, gen_node_list *list) {
    struct gen_node node = {GEN_DECLARE, .symbol = symbol, .count = value != NULL,
                            .children = value ? &value : NULL};
    LIST_PUSH(generator->pool, *list, gen_node_new(generator->pool, node));
}

void gen_add_barrier(struct generator *generator, bool fences_global, gen_node_list *list) {
    LIST_PUSH(generator->pool, *list, gen_leaf(generator->pool, GEN_BARRIER, NULL, fences_global));
    generator->pending = 0;
}

void gen_add_loop(struct generator *generator, struct gen_node loop, const struct gen_node *bound,
                  const gen_node_list *body, gen_node_list *list) {
    const struct gen_node *children[] = {bound, gen_block(generator->pool, 0, body)};
    loop.children = children;
    loop.count = COUNT_OF(children);
    LIST_PUSH(generator->pool, *list, gen_node_new(generator->pool, loop));
}

const struct gen_node *gen_constant(struct generator *generator, uint32_t value) {
    return gen_leaf(generator->pool, GEN_CONSTANT, GEN_UINT, value);
}

const struct gen_node *gen_named(struct generator *generator, enum gen_name name) {
    return generator->scope.names[name];
}

const struct gen_node *gen_binary(struct generator *generator, enum gen_operator op,
                                  const struct gen_node *left, const struct gen_node *right) {
    return GEN_NODE(generator->pool, GEN_OPERATION, op >= OP_BELOW ? GEN_INT : left->type, op, left,
                    right);
}

const struct gen_node *gen_variable(struct generator *generator, const struct gen_type *type) {
    if (type->lanes > 1)
        return gen_named(generator, NAME_V + gen_below(generator, 2));
    return gen_named(generator, (type == GEN_DOUBLE ? NAME_D : NAME_A) + gen_below(generator, 3));
}

const struct gen_node *gen_lane(struct generator *generator, const struct gen_node *vector) {
    return GEN_NODE(generator->pool, GEN_SWIZZLE, GEN_UINT, gen_below(generator, generator->lanes),
                    vector);
}

static const struct gen_node *random_constant(struct generator *generator) {
    static const uint32_t edges[] = {31,      32,         255,        256,       0xffff,
                                     0x10001, 0x7fffffff, 0x80000000, 0xffffffff};
    if (gen_one_in(generator, 5))
        return gen_constant(generator, edges[gen_below(generator, COUNT_OF(edges))]);
    return gen_constant(generator, 1 + gen_below(generator, 9));
}

static const struct gen_node *uniform_leaf(struct generator *generator) {
    unsigned loop = gen_below(generator, 2);
    if (generator->uniform_counters >> loop & 1)
        return gen_named(generator, NAME_I + loop);
    static const enum gen_name names[] = {NAME_X, NAME_X, NAME_Y, NAME_Y, NAME_N, NAME_GROUP};
    return gen_named(generator, names[gen_below(generator, COUNT_OF(names))]);
}

/* A uint that needs no other expression. */
static const struct gen_node *plain_leaf(struct generator *generator) {
    enum { VARIABLE, LOCAL_ID, GLOBAL_ID, COUNTER, UNIFORM, INPUT };
    const unsigned weights[] = {10, 4, 1, generator->loops ? 6 : 0, 2, !generator->scope.helpers};
    switch (gen_pick(generator, weights, COUNT_OF(weights))) {
    case VARIABLE:
        return gen_variable(generator, GEN_UINT);
    case LOCAL_ID:
        return gen_named(generator, NAME_ME);
    case GLOBAL_ID:
        return gen_named(generator, NAME_ID);
    case COUNTER:
        return gen_named(generator, NAME_I + gen_below(generator, generator->loops));
    case UNIFORM:
        return uniform_leaf(generator);
    default:
        return gen_leaf(generator->pool, GEN_INPUT, GEN_UINT,
                        gen_below(generator, GEN_INPUTS_PER_ITEM));
    }
}

const struct gen_node *gen_reduced(struct generator *generator, const struct gen_node *value,
                                   uint32_t bound) {
    if (bound & (bound - 1))
        return gen_binary(generator, OP_REMAINDER, value, gen_constant(generator, bound));
    return gen_binary(generator, OP_AND, value, gen_constant(generator, bound - 1));
}

const struct gen_node *gen_bounded(struct generator *generator, bool uniform, uint32_t bound) {
    const struct gen_node *value = uniform ? uniform_leaf(generator) : plain_leaf(generator);
    if (!uniform && gen_one_in(generator, 3))
        value = gen_expression(generator, GEN_UINT, 1);
    return gen_reduced(generator, value, bound);
}

const struct gen_node *gen_private_element(struct generator *generator) {
    const struct gen_node *index =
        gen_one_in(generator, 6)
            ? gen_constant(generator, gen_below(generator, generator->private_length))
            : gen_bounded(generator, false, generator->private_length);
    return gen_element(generator, gen_named(generator, NAME_P), index);
}

/* An index that is different for each work-item, and the same in each round of a loop. */
static const struct gen_node *permuted_index(struct generator *generator) {
    const struct gen_node *me = gen_named(generator, NAME_ME);
    const struct gen_node *size = gen_named(generator, NAME_SIZE);
    if (gen_one_in(generator, 5)) {
        const struct gen_node *last =
            gen_binary(generator, OP_SUBTRACT, size, gen_constant(generator, 1));
        return gen_binary(generator, OP_SUBTRACT, last, me);
    }
    const struct gen_node *step = gen_one_in(generator, 4)
                                      ? gen_named(generator, NAME_X)
                                      : gen_constant(generator, 1 + gen_below(generator, 3));
    return gen_binary(generator, OP_REMAINDER, gen_binary(generator, OP_ADD, me, step), size);
}

const struct gen_node *gen_local_element(struct generator *generator, enum gen_name array,
                                         enum local_access access) {
    generator->pending |= gen_access(array, access);
    generator->touched |= gen_access(array, access);
    const struct gen_node *index = gen_named(generator, NAME_ME);
    if (access == ACCESS_READ_ANY && gen_one_in(generator, 3))
        index = gen_binary(generator, OP_REMAINDER, plain_leaf(generator),
                           gen_named(generator, NAME_SIZE));
    else if (access == ACCESS_READ_ANY || access == ACCESS_WRITE_MOVED)
        index = permuted_index(generator);
    return gen_element(generator, gen_named(generator, array), index);
}

static const struct gen_node *uint_leaf(struct generator *generator) {
    if (generator->features & FEATURE_ARRAYS && gen_one_in(generator, 4))
        return gen_private_element(generator);
    if (generator->features & FEATURE_VECTORS && gen_one_in(generator, 4))
        return gen_lane(generator, gen_variable(generator, gen_named(generator, NAME_V)->type));
    if (generator->local_arrays && gen_one_in(generator, 6)) {
        enum gen_name array = NAME_L + gen_below(generator, generator->local_arrays);
        enum local_access access = gen_one_in(generator, 2) ? ACCESS_READ_OWN : ACCESS_READ_ANY;
        if (!(gen_conflicts(generator->pending) & gen_access(array, access)))
            return gen_local_element(generator, array, access);
    }
    return plain_leaf(generator);
}

static const struct gen_node *vector_leaf(struct generator *generator,
                                          const struct gen_type *type) {
    enum { VARIABLE, SWIZZLE, SPLAT, PACK };
    const unsigned weights[] = {5, 3, 1, generator->lanes <= 4};
    size_t choice = gen_pick(generator, weights, COUNT_OF(weights));
    if (choice == SPLAT || choice == PACK) {
        const struct gen_node *lanes[GEN_MAX_LANES];
        size_t count = choice == SPLAT ? 1 : generator->lanes;
        for (size_t i = 0; i < count; i++)
            lanes[i] = uint_leaf(generator);
        return gen_node_new(generator->pool,
                            (struct gen_node){GEN_PACK, type, .count = count, .children = lanes});
    }
    const struct gen_node *variable = gen_variable(generator, type);
    if (choice == VARIABLE)
        return variable;
    uint64_t order = 0;
    for (unsigned i = 0; i < generator->lanes; i++)
        order = order << 4 | gen_below(generator, generator->lanes);
    return GEN_NODE(generator->pool, GEN_SWIZZLE, type, order, variable);
}

/* Doubles only ever hold whole numbers, infinities and NaNs. */
static const struct gen_node *double_expression(struct generator *generator, unsigned depth) {
    if (depth) {
        const struct gen_node *operands[3];
        for (size_t i = 0; i < COUNT_OF(operands); i++)
            operands[i] = double_expression(generator, 0);
        return gen_node_new(generator->pool, (struct gen_node){GEN_OPERATION, GEN_DOUBLE, OP_FMA, 3,
                                                               .children = operands});
    }
    if (gen_one_in(generator, 12)) {
        const struct gen_node *whole = plain_leaf(generator);
        return GEN_NODE(generator->pool, GEN_OPERATION, GEN_DOUBLE, OP_TO_DOUBLE, whole);
    }
    const struct gen_node *variable = gen_variable(generator, GEN_DOUBLE);
    if (gen_one_in(generator, 4))
        return GEN_NODE(generator->pool, GEN_OPERATION, GEN_DOUBLE, OP_NEGATE, variable);
    return variable;
}

static enum gen_operator random_operator(struct generator *generator, const struct gen_type *type) {
    /* These lose no bits, so a wrong value stays wrong until it is output. */
    static const enum gen_operator keeping[] = {OP_ADD, OP_ADD, OP_SUBTRACT, OP_XOR};
    if (gen_one_in(generator, 2))
        return keeping[gen_below(generator, COUNT_OF(keeping))];
    if (generator->features & FEATURE_BRANCHES && gen_one_in(generator, 8))
        return OP_CHOOSE;
    return gen_below(generator, type->lanes > 1 ? OP_LOW_BYTE : OP_REMAINDER);
}

const struct gen_node *gen_expression(struct generator *generator, const struct gen_type *type,
                                      unsigned depth) {
    if (type == GEN_DOUBLE)
        return double_expression(generator, depth);
    if (!depth)
        return type->lanes > 1 ? vector_leaf(generator, type) : uint_leaf(generator);
    enum gen_operator op = random_operator(generator, type);
    const struct gen_node *operands[GEN_MAX_OPERANDS];
    size_t count = gen_spellings[op].operands;
    for (size_t i = 0; i < count; i++) {
        if (op == OP_CHOOSE && !i)
            operands[i] = gen_condition(generator, false);
        else if (type == GEN_UINT && i && gen_one_in(generator, 3))
            operands[i] = random_constant(generator);
        else
            operands[i] = gen_expression(generator, type, gen_below(generator, depth));
    }
    return gen_node_new(generator->pool,
                        (struct gen_node){GEN_OPERATION, type, op, count, .children = operands});
}

static const struct gen_node *comparison(struct generator *generator, bool uniform) {
    enum gen_operator op = OP_BELOW + gen_below(generator, OP_BOTH - OP_BELOW);
    const struct gen_node *left;
    if (op == OP_EQUAL || op == OP_UNEQUAL) {
        left = gen_bounded(generator, uniform, 2 + gen_below(generator, 3));
        return gen_binary(generator, op, left, gen_constant(generator, gen_below(generator, 2)));
    }
    if (uniform)
        left = uniform_leaf(generator);
    else
        left = gen_one_in(generator, 2) ? gen_named(generator, NAME_ME) : uint_leaf(generator);
    if (gen_one_in(generator, 2))
        return gen_binary(generator, op, left,
                          gen_constant(generator, 1 + gen_below(generator, 6)));
    return gen_binary(generator, op, left,
                      uniform || gen_one_in(generator, 2) ? uniform_leaf(generator)
                                                          : plain_leaf(generator));
}

const struct gen_node *gen_condition(struct generator *generator, bool uniform) {
    const struct gen_node *first = comparison(generator, uniform);
    if (!gen_one_in(generator, 6))
        return first;
    const struct gen_node *second = comparison(generator, uniform);
    return gen_binary(generator, gen_one_in(generator, 2) ? OP_BOTH : OP_EITHER, first, second);
}
