#include "checks/probes/generated/sweeps.h"

#include "checks/probes/generated/compose.h"
#include "checks/probes/generated/hint.h"
#include "checks/probes/generated/spot.h"
#include "checks/probes/generated/updates.h"

size_t gen_draw_hint(struct generator *generator) {
    if (!(generator->features & FEATURE_UNROLLING))
        return 0;
    unsigned weights[GEN_HINT_COUNT] = {0};
    for (size_t i = 0; i < GEN_HINT_COUNT; i++)
        if (!gen_hints[i].attribute || generator->features & FEATURE_NEWEST_C)
            weights[i] = gen_hints[i].weight;
    return gen_pick(generator, weights, GEN_HINT_COUNT);
}

/* Only an outermost loop is long, to keep the interpreter quick. */
static const struct gen_node *draw_bound(struct generator *generator, size_t array_length) {
    enum { WHOLE_ARRAY, CONSTANT, ARGUMENT, VARYING };
    bool outermost = !generator->loops && !generator->scope.helpers;
    const unsigned weights[] = {outermost || array_length <= 8 ? 3 : 0, 2, 6, 2};
    switch (gen_pick(generator, weights, COUNT_OF(weights))) {
    case WHOLE_ARRAY:
        return gen_constant(generator, (uint32_t)array_length);
    case CONSTANT:
        return gen_constant(generator, 2 + gen_below(generator, outermost ? 70 : 6));
    case ARGUMENT:
        return outermost ? gen_named(generator, NAME_LENGTH) : gen_bounded(generator, true, 8);
    default:
        return gen_reduced(generator,
                           gen_named(generator, gen_one_in(generator, 2) ? NAME_ME : NAME_A),
                           outermost ? 64 : 8);
    }
}

static void add_step(struct generator *generator, struct gen_spot array, unsigned depth,
                     gen_node_list *body) {
    enum { STORE, GATHER, INNER_LOOP, ANYTHING };
    const unsigned weights[] = {12, 3, generator->loops == 1, 1};
    struct gen_place inside = {depth, .may_break = true, .may_continue = true};
    size_t step = gen_pick(generator, weights, COUNT_OF(weights));
    if (step == INNER_LOOP) {
        gen_add_sweep(generator, inside, body);
    } else if (step == ANYTHING) {
        /* Local arrays are only read here, so no round can race with the next. */
        unsigned features = generator->features;
        generator->features &=
            ~(unsigned)(FEATURE_LOOPS | FEATURE_UNROLLING | FEATURE_LOCAL | FEATURE_POINTERS);
        generator->add_statement(generator, inside, body);
        generator->features = features;
    } else {
        const struct gen_node *element =
            gen_find_within(generator, array, (struct gen_wish){0}).node;
        if (step == STORE) {
            gen_update(generator, element, gen_one_in(generator, 4), body);
            return;
        }
        const struct gen_node *sum =
            gen_find_spot(generator, (struct gen_wish){.without = QUALIFIER_CONST}).node;
        element = gen_convert(generator, element, sum->type);
        gen_add_assignment(generator, sum, gen_combine(generator, "add", sum, element), body);
    }
}

static const struct gen_symbol *draw_counter(struct generator *generator, enum gen_kind kind) {
    static const enum scalar_id types[] = {TYPE_UINT, TYPE_UINT, TYPE_UINT,  TYPE_INT,
                                           TYPE_INT,  TYPE_INT,  TYPE_ULONG, TYPE_USHORT};
    struct gen_symbol counter = {gen_named(generator, NAME_I + generator->loops)->symbol->name,
                                 .type =
                                     gen_number(&scalar_types[GEN_ONE_OF(generator, types)], 1)};
    if (kind == GEN_LOOP_UP && gen_one_in(generator, 6))
        counter.step = 2 + gen_below(generator, 3);
    return gen_symbol_new(generator, 0, counter);
}

void gen_add_sweep(struct generator *generator, struct gen_place place, gen_node_list *list) {
    struct gen_spot array = gen_find_spot(
        generator, (struct gen_wish){.classes = GEN_BIT(CLASS_ARRAY), .without = QUALIFIER_CONST});
    if (!array.node) {
        gen_add_typed_update(generator, place, list);
        return;
    }
    struct generator outer = *generator;
    struct gen_node loop = {.kind = gen_one_in(generator, 8) ? GEN_LOOP_DOWN : GEN_LOOP_UP};
    loop.value = gen_draw_hint(generator);
    loop.symbol = draw_counter(generator, loop.kind);
    const struct gen_node *bound = draw_bound(generator, array.node->type->length);
    const struct gen_node *counter = gen_name_node(generator->pool, loop.symbol);
    if (bound->kind == GEN_CONSTANT) {
        generator->bounded_counter = counter;
        generator->counter_limit = bound->value + (loop.kind == GEN_LOOP_DOWN);
        bound = gen_typed_constant(generator, counter->type, bound->value);
    }
    bound = gen_wrap(generator, bound, counter->type);
    generator->scope.names[NAME_I + outer.loops] = gen_wrap(generator, counter, GEN_UINT);
    generator->loops++;

    gen_node_list body = {0};
    for (unsigned steps = gen_one_in(generator, 3) ? 2 + gen_below(generator, 2) : 1; steps;
         steps--)
        add_step(generator, array, place.depth + 1, &body);
    gen_add_loop(generator, loop, bound, &body, list);

    generator->loops = outer.loops;
    generator->scope = outer.scope;
    generator->bounded_counter = outer.bounded_counter;
    generator->counter_limit = outer.counter_limit;
}
