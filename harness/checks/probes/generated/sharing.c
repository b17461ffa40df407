#include "checks/probes/generated/sharing.h"

#include "checks/probes/generated/compose.h"
#include "checks/probes/generated/cooperation.h"
#include "checks/probes/generated/spot.h"
#include "checks/probes/generated/typed.h"
#include "checks/probes/generated/updates.h"

/* Mixes a value into some variable. */
static void add_use(struct generator *generator, const struct gen_node *value,
                    gen_node_list *list) {
    struct gen_wish wish = {.named = true, .without = QUALIFIER_CONST};
    const struct gen_node *target = gen_find_spot(generator, wish).node;
    value = gen_convert(generator, value, target->type);
    gen_add_assignment(generator, target, gen_combine(generator, "add", target, value), list);
}

static const struct gen_node *neighbour(struct generator *generator, enum gen_space space) {
    const struct gen_node *me = gen_named(generator, NAME_ME);
    const struct gen_node *step = gen_constant(generator, 1 + gen_below(generator, 3));
    const struct gen_node *other =
        gen_binary(generator, OP_REMAINDER, gen_binary(generator, OP_ADD, me, step),
                   gen_named(generator, NAME_SIZE));
    if (space == SPACE_LOCAL)
        return other;
    return gen_binary(generator, OP_ADD,
                      gen_binary(generator, OP_SUBTRACT, gen_named(generator, NAME_ID), me), other);
}

void gen_add_exchange(struct generator *generator, struct gen_place place, gen_node_list *list) {
    struct gen_spot shared = {0};
    unsigned seen = 0;
    LIST_EACH (variable, generator->scope.variables)
        if (variable->node->kind == GEN_ELEMENT && gen_one_in(generator, ++seen))
            shared = *variable;
    if (!shared.node || !place.together || !(generator->features & FEATURE_BARRIERS)) {
        gen_add_typed_update(generator, place, list);
        return;
    }
    gen_add_barrier(generator, shared.space == SPACE_GLOBAL, list);
    shared.node =
        gen_element(generator, shared.node->children[0], neighbour(generator, shared.space));
    add_use(generator, gen_find_within(generator, shared, (struct gen_wish){0}).node, list);
    gen_add_barrier(generator, shared.space == SPACE_GLOBAL, list);
}

static const struct gen_node *draw_atomic(struct generator *generator, size_t row,
                                          const struct gen_node *place) {
    const struct gen_node *children[3] = {place};
    for (unsigned i = 1; i <= gen_atomics[row].operands; i++)
        children[i] = gen_typed_expression(generator, place->type, gen_below(generator, 2));
    if (gen_atomics[row].effect == EFFECT_COMPARE_EXCHANGE && gen_one_in(generator, 2))
        children[1] = place;
    return gen_node_new(generator->pool,
                        (struct gen_node){GEN_ATOMIC, place->type, row,
                                          1 + gen_atomics[row].operands, .children = children});
}

static void add_counting(struct generator *generator, bool by_sub_group, gen_node_list *list) {
    const gen_node_list *arrays = &generator->scope.counters;
    const struct gen_node *counters = arrays->items[gen_below(generator, (unsigned)arrays->count)];
    size_t row;
    do
        row = gen_below(generator, (unsigned)gen_atomic_count);
    while (gen_atomics[row].effect > EFFECT_TICKET || gen_atomics[row].sub_groups != by_sub_group);
    enum gen_effect effect = gen_atomics[row].effect;
    const struct gen_node *atomic = draw_atomic(
        generator, row, gen_element(generator, counters, gen_constant(generator, effect)));
    if (effect == EFFECT_TICKET)
        atomic =
            GEN_NODE(generator->pool, GEN_ATOMIC, GEN_UINT, GEN_ATOMIC_ADD,
                     gen_element(generator, counters, gen_constant(generator, EFFECT_ADD)), atomic);
    LIST_PUSH(generator->pool, *list, GEN_NODE(generator->pool, GEN_DISCARD, NULL, 0, atomic));
}

void gen_add_atomic(struct generator *generator, struct gen_place place, gen_node_list *list) {
    if (generator->scope.counters.count && gen_one_in(generator, 2)) {
        add_counting(generator, false, list);
        return;
    }
    size_t row;
    do
        row = gen_below(generator, (unsigned)gen_atomic_count);
    while (gen_atomics[row].no_result || gen_atomics[row].effect == EFFECT_TICKET);
    /* OpenCL C does not say that a signed one wraps. */
    bool is_signed = gen_atomics[row].effect != EFFECT_ADD && gen_one_in(generator, 3);
    struct gen_wish wish = {is_signed ? GEN_INT : GEN_UINT,
                            .spaces = GEN_BIT(SPACE_LOCAL) | GEN_BIT(SPACE_GLOBAL),
                            .without = QUALIFIER_CONST, .addressable = true};
    const struct gen_node *own = gen_find_spot(generator, wish).node;
    if (own)
        add_use(generator, draw_atomic(generator, row, own), list);
    else
        gen_add_typed_update(generator, place, list);
}

void gen_add_collective(struct generator *generator, struct gen_place place, gen_node_list *list) {
    if (!place.together) {
        gen_add_typed_update(generator, place, list);
    } else if (gen_one_in(generator, 3)) {
        add_counting(generator, true, list);
    } else {
        const struct gen_type *type =
            gen_one_in(generator, 3) ? gen_number(SCALAR(ULONG), 1) : GEN_UINT;
        const struct gen_node *operand = gen_typed_expression(generator, type, 0);
        size_t row = gen_below(generator, (unsigned)gen_collective_count);
        add_use(generator, GEN_NODE(generator->pool, GEN_COLLECTIVE, type, row, operand), list);
    }
}
