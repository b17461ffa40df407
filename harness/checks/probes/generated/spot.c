#include "checks/probes/generated/spot.h"

/* In a loop it mostly follows the counter, as the loops that compilers transform do. */
static const struct gen_node *draw_index(struct generator *generator, size_t length) {
    static const enum gen_operator steps[] = {OP_ADD, OP_ADD, OP_MULTIPLY, OP_SHIFT_RIGHT, OP_XOR};
    if (generator->bounded_counter && generator->counter_limit <= length &&
        !gen_one_in(generator, 3))
        return generator->bounded_counter;
    if (!generator->loops || gen_one_in(generator, 5))
        return gen_one_in(generator, 3)
                   ? gen_constant(generator, gen_below(generator, (unsigned)length))
                   : gen_bounded(generator, false, (uint32_t)length);
    unsigned loop =
        gen_one_in(generator, 4) ? gen_below(generator, generator->loops) : generator->loops - 1;
    const struct gen_node *index = gen_named(generator, NAME_I + loop);
    if (gen_one_in(generator, 3)) {
        enum gen_operator op = GEN_ONE_OF(generator, steps);
        index =
            gen_binary(generator, op, index, gen_constant(generator, 1 + gen_below(generator, 3)));
    }
    return gen_reduced(generator, index, (uint32_t)length);
}

const struct gen_node *gen_member(struct generator *generator, const struct gen_node *record,
                                  size_t member) {
    return GEN_NODE(generator->pool, GEN_MEMBER, record->type->members[member], member, record);
}

static bool fits(const struct gen_type *type, const struct gen_wish *wish) {
    if (wish->spanned_by)
        return type->class == CLASS_ARRAY && type->length >= wish->spanned_by->lanes &&
               type->element == gen_number(wish->spanned_by->scalar, 1);
    if (wish->type)
        return gen_same_type(type, wish->type);
    return GEN_BIT(type->class) & (wish->classes ? wish->classes : GEN_BIT(CLASS_NUMBER));
}

/* A pointer to a part of it would break the rules of aliasing or alignment. */
static bool encloses(const struct gen_type *type) {
    return type->class == CLASS_UNION || type->packed;
}

/* Weighs each member, or the elements, and then the whole. Returns whether any will do. */
static bool weigh_parts(const struct gen_type *type, const struct gen_wish *wish,
                        unsigned weights[GEN_MAX_MEMBERS + 1]) {
    size_t parts = type->class == CLASS_ARRAY ? 1 : type->length;
    if (wish->named || (wish->addressable && encloses(type)))
        parts = 0;
    bool any = fits(type, wish);
    weights[GEN_MAX_MEMBERS] = any;
    for (size_t i = 0; i < GEN_MAX_MEMBERS; i++) {
        unsigned inner[GEN_MAX_MEMBERS + 1];
        weights[i] =
            i < parts && weigh_parts(type->element ? type->element : type->members[i], wish, inner);
        any = any || weights[i];
    }
    return any;
}

static bool holds(const struct gen_spot *spot, const struct gen_wish *wish) {
    unsigned weights[GEN_MAX_MEMBERS + 1];
    return (!wish->spaces || wish->spaces & GEN_BIT(spot->space)) &&
           !(spot->qualifiers & wish->without) && (!wish->named || spot->node->kind == GEN_NAMED) &&
           weigh_parts(spot->node->type, wish, weights);
}

struct gen_spot gen_find_within(struct generator *generator, struct gen_spot whole,
                                struct gen_wish wish) {
    const struct gen_type *type = whole.node->type;
    unsigned weights[GEN_MAX_MEMBERS + 1];
    if (!weigh_parts(type, &wish, weights))
        return (struct gen_spot){0};
    size_t part = gen_pick(generator, weights, COUNT_OF(weights));
    if (part == GEN_MAX_MEMBERS)
        return whole;
    whole.node = type->class == CLASS_ARRAY
                     ? gen_element(generator, whole.node, draw_index(generator, type->length))
                     : gen_member(generator, whole.node, part);
    return gen_find_within(generator, whole, wish);
}

struct gen_spot gen_find_spot(struct generator *generator, struct gen_wish wish) {
    const struct gen_spot *chosen = NULL;
    unsigned seen = 0;
    LIST_EACH (variable, generator->scope.variables)
        if (holds(variable, &wish) && gen_one_in(generator, ++seen))
            chosen = variable;
    return chosen ? gen_find_within(generator, *chosen, wish) : (struct gen_spot){0};
}

const struct gen_node *gen_find_span(struct generator *generator, const struct gen_type *vector,
                                     unsigned without) {
    struct gen_wish wish = {
        .spanned_by = vector, .addressable = true, .without = without | QUALIFIER_VOLATILE};
    const struct gen_node *array = gen_find_spot(generator, wish).node;
    if (!array)
        return NULL;
    const struct gen_node *start = draw_index(generator, array->type->length - vector->lanes + 1);
    return GEN_NODE(generator->pool, GEN_SPAN, vector, 0, array, start);
}
