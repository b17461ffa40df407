#include "checks/probes/generated/updates.h"

#include "checks/probes/generated/compose.h"
#include "checks/probes/generated/spot.h"
#include "checks/probes/generated/typed.h"

/* One lane of a vector, or a run of different ones, in either direction. */
static const struct gen_node *some_lanes(struct generator *generator,
                                         const struct gen_node *vector) {
    unsigned lanes = vector->type->lanes, count = 1 + gen_below(generator, lanes < 4 ? lanes : 4);
    unsigned first = gen_below(generator, lanes), step = gen_one_in(generator, 2) ? 1 : lanes - 1;
    uint64_t order = 0;
    for (unsigned i = 0; i < count; i++)
        order = order << 4 | (first + i * step) % lanes;
    return GEN_NODE(generator->pool, GEN_SWIZZLE, gen_number(vector->type->scalar, count), order,
                    vector);
}

void gen_update(struct generator *generator, const struct gen_node *target, unsigned depth,
                gen_node_list *list) {
    static const char *const keeping[] = {"add", "add", "subtract"};
    if (target->type->lanes > 1 && target->kind != GEN_SPAN && gen_one_in(generator, 6))
        target = some_lanes(generator, target);
    const struct gen_type *type = target->type;
    const struct gen_node *value = !depth && gen_one_in(generator, 3)
                                       ? gen_draw_constant(generator, type)
                                       : gen_typed_expression(generator, type, depth);
    if (!gen_one_in(generator, 5)) {
        bool toggles = !gen_is_float(type) && gen_one_in(generator, 4);
        value =
            gen_combine(generator, toggles ? "xor" : GEN_ONE_OF(generator, keeping), target, value);
    }
    gen_add_assignment(generator, target, value, list);
}

void gen_add_typed_update(struct generator *generator, struct gen_place place,
                          gen_node_list *list) {
    (void)place;
    const struct gen_type *type = gen_draw_number(generator);
    const struct gen_node *target = NULL;
    if (type->lanes > 1 && gen_one_in(generator, 4))
        target = gen_find_span(generator, type, QUALIFIER_CONST);
    if (!target)
        target = gen_find_spot(generator, (struct gen_wish){.without = QUALIFIER_CONST}).node;
    gen_update(generator, target, 1 + gen_below(generator, 2), list);
}

void gen_add_builtin_output(struct generator *generator, struct gen_place place,
                            gen_node_list *list) {
    if (generator->scope.helpers) {
        gen_add_typed_update(generator, place, list);
        return;
    }
    const struct gen_type *type = gen_draw_number(generator);
    gen_add_output(generator, gen_draw_builtin(generator, type, 1 + gen_one_in(generator, 3)),
                   list);
}

void gen_add_copy(struct generator *generator, struct gen_place place, gen_node_list *list) {
    struct gen_wish wish = {.classes = GEN_BIT(CLASS_STRUCT) | GEN_BIT(CLASS_UNION),
                            .without = QUALIFIER_CONST};
    const struct gen_node *target = gen_find_spot(generator, wish).node;
    if (target)
        gen_add_assignment(generator, target,
                           gen_find_spot(generator, (struct gen_wish){.type = target->type}).node,
                           list);
    else
        gen_add_typed_update(generator, place, list);
}

void gen_add_rounds(struct generator *generator, gen_node_list *list) {
    gen_node_list body = {0};
    generator->loops++;
    LIST_EACH (variable, generator->scope.variables) {
        if (variable->qualifiers & QUALIFIER_CONST)
            continue;
        /* Not among the arguments, whose order of evaluation is the compiler's choice. */
        unsigned depth = gen_below(generator, 2);
        gen_update(generator, gen_find_within(generator, *variable, (struct gen_wish){0}).node,
                   depth, &body);
    }
    generator->loops--;
    gen_add_loop(generator,
                 (struct gen_node){GEN_LOOP_UP, .symbol = gen_named(generator, NAME_I)->symbol},
                 gen_named(generator, NAME_X), &body, list);
}
