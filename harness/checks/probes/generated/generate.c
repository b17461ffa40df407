/* Statements. Three rules keep a kernel's behaviour defined:
 * - Every index and loop bound is reduced to its range, and arithmetic is unsigned or repaired.
 * - A barrier stands only where the whole group is together, and nobody leaves alone before one.
 * - Accesses to local memory that could race have a barrier between them on every path. */
#include "checks/probes/generated/generate.h"

#include "checks/probes/generated/idioms.h"
#include "checks/probes/generated/pointers.h"
#include "checks/probes/generated/repair.h"
#include "checks/probes/generated/sharing.h"
#include "checks/probes/generated/sweeps.h"
#include "checks/probes/generated/typed.h"
#include "checks/probes/generated/updates.h"
#include "checks/probes/generated/variables.h"

const char *const gen_feature_names[] = {
    "branches", "loops",    "switch",  "exits",      "arrays",  "barriers", "local",   "vectors",
    "doubles",  "integers", "ranges",  "floats",     "structs", "pointers", "atomics", "unrolling",
    "pressure", "newest-c", "generic", "sub-groups", "idioms",  NULL};

enum { MAX_DEPTH = 3 };

static void add_statement(struct generator *generator, struct gen_place place, gen_node_list *list);

static void add_plain(struct generator *generator, enum gen_kind kind, gen_node_list *list) {
    LIST_PUSH(generator->pool, *list, gen_leaf(generator->pool, kind, NULL, 0));
    if (kind == GEN_BREAK)
        generator->escaped |= generator->pending;
}

/* Often builds on the target's old value, so that earlier statements still count. */
static void add_update(struct generator *generator, const struct gen_node *target,
                       gen_node_list *list) {
    const struct gen_node *value =
        gen_expression(generator, target->type, 1 + gen_below(generator, 2));
    if (target->kind == GEN_NAMED && target->type != GEN_DOUBLE && !gen_one_in(generator, 3))
        value = gen_binary(generator, gen_one_in(generator, 2) ? OP_ADD : OP_XOR, target, value);
    gen_add_assignment(generator, target, value, list);
}

/* A load from local memory or a store to it, after a barrier if it needs one. */
static void add_transfer(struct generator *generator, struct gen_place place, gen_node_list *list) {
    const unsigned weights[] = {1, 4, 5, 1};
    enum local_access access = 1U << gen_pick(generator, weights, COUNT_OF(weights));
    enum gen_name array = NAME_L + gen_below(generator, generator->local_arrays);
    const struct gen_node *variable = gen_variable(generator, GEN_UINT);
    if (gen_conflicts(generator->pending) & gen_access(array, access)) {
        if (!place.together) {
            add_update(generator, variable, list);
            return;
        }
        gen_add_barrier(generator, false, list);
    }
    const struct gen_node *element = gen_local_element(generator, array, access);
    if (access == ACCESS_READ_OWN || access == ACCESS_READ_ANY)
        gen_add_assignment(generator, variable, element, list);
    else if (gen_one_in(generator, 2))
        gen_add_assignment(generator, element, variable, list);
    else
        add_update(generator, element, list);
}

static gen_node_list nested_statements(struct generator *generator, struct gen_place place,
                                       unsigned most) {
    gen_node_list list = {0};
    place.depth++;
    for (unsigned count = 1 + gen_below(generator, most); count; count--)
        add_statement(generator, place, &list);
    return list;
}

/* The block may be skipped, barriers and all, so what was pending before it still is. */
static const struct gen_node *close_block(struct generator *generator, unsigned pending_before,
                                          uint64_t label, const gen_node_list *list) {
    generator->pending |= pending_before;
    return gen_block(generator->pool, label, list);
}

/* Decides whether the whole group takes the same way through a new statement. */
static struct gen_place choose_inside(struct generator *generator, struct gen_place place) {
    if (place.together && gen_one_in(generator, 2))
        return (struct gen_place){.depth = place.depth};
    return place;
}

static void add_branch(struct generator *generator, struct gen_place place, gen_node_list *list) {
    struct gen_place inside = choose_inside(generator, place);
    bool typed =
        generator->features & FEATURES_TYPED && !inside.together && gen_one_in(generator, 2);
    const struct gen_node *condition =
        typed ? gen_typed_condition(generator)
              : gen_condition(generator, inside.together || gen_one_in(generator, 6));
    const struct gen_node *arms[2];
    for (size_t i = 0; i < COUNT_OF(arms); i++) {
        unsigned pending = generator->pending;
        gen_node_list arm = {0};
        if (!i || gen_one_in(generator, 3))
            arm = nested_statements(generator, inside, 3);
        arms[i] = close_block(generator, pending, 0, &arm);
    }
    LIST_PUSH(generator->pool, *list,
              GEN_NODE(generator->pool, GEN_IF, NULL, 0, condition, arms[0], arms[1]));
}

static void add_exit(struct generator *generator, struct gen_place place, gen_node_list *list) {
    const enum gen_kind kinds[] = {GEN_BREAK, GEN_CONTINUE, GEN_RETURN};
    const unsigned weights[] = {place.may_break ? 3 : 0, place.may_continue ? 3 : 0, 1};
    enum gen_kind kind = kinds[gen_pick(generator, weights, COUNT_OF(weights))];
    const struct gen_node *condition;
    if (kind == GEN_RETURN && (!place.may_return || gen_one_in(generator, 3))) {
        /* The usual bounds check. Nobody takes it, which the compiler cannot know. */
        condition = gen_binary(generator, OP_NOT_BELOW, gen_named(generator, NAME_ME),
                               gen_named(generator, NAME_N));
    } else if (kind == GEN_RETURN) {
        /* Rarely true, to leave work-items for the rest of the kernel. */
        condition = gen_binary(generator, OP_EQUAL, gen_bounded(generator, place.together, 5),
                               gen_constant(generator, 1));
    } else {
        condition = gen_condition(generator, place.together);
    }
    gen_node_list leave = {0};
    add_plain(generator, kind, &leave);
    LIST_PUSH(generator->pool, *list,
              GEN_NODE(generator->pool, GEN_IF, NULL, 0, condition,
                       gen_block(generator->pool, 0, &leave),
                       gen_block(generator->pool, 0, &(gen_node_list){0})));
}

static void add_loop(struct generator *generator, struct gen_place place, gen_node_list *list) {
    struct gen_place inside = choose_inside(generator, place);
    inside.may_break = true;
    /* It could skip the barrier that keeps two rounds apart. */
    inside.may_continue = !inside.together;
    struct generator outer = *generator;
    generator->touched = generator->escaped = 0;
    enum gen_kind kind = gen_one_in(generator, 4) ? GEN_LOOP_DOWN : GEN_LOOP_UP;
    const struct gen_node *bound =
        gen_one_in(generator, 4)
            ? gen_constant(generator, 2 + gen_below(generator, 4))
            : gen_bounded(generator, inside.together, 4 + gen_below(generator, 5));

    unsigned pending = generator->pending;
    generator->uniform_counters |= (unsigned)inside.together << generator->loops;
    generator->loops++;
    gen_node_list body = nested_statements(generator, inside, 4);
    if (inside.together && gen_conflicts(generator->pending) & generator->touched)
        gen_add_barrier(generator, false, &body);
    /* A `break` in a later round still has the end of the round before pending. */
    generator->pending |= pending | generator->escaped;
    struct gen_node loop = {kind, .value = gen_draw_hint(generator),
                            .symbol = gen_named(generator, NAME_I + outer.loops)->symbol};
    gen_add_loop(generator, loop, bound, &body, list);

    generator->loops = outer.loops;
    generator->uniform_counters = outer.uniform_counters;
    generator->touched |= outer.touched;
    generator->escaped = outer.escaped;
}

static void add_switch(struct generator *generator, struct gen_place place, gen_node_list *list) {
    struct gen_place inside = choose_inside(generator, place);
    inside.may_break = true;
    unsigned labels = 2 + gen_below(generator, 2), spacing = 1 + gen_below(generator, 2);
    gen_node_list parts = {0};
    LIST_PUSH(generator->pool, parts,
              gen_bounded(generator, inside.together, labels * spacing + 1));
    for (unsigned i = 0; i <= labels; i++) {
        unsigned pending = generator->pending;
        gen_node_list arm =
            nested_statements(generator, inside, generator->statements_left ? 2 : 1);
        if (i < labels && !gen_one_in(generator, 3))
            add_plain(generator, GEN_BREAK, &arm);
        LIST_PUSH(generator->pool, parts, close_block(generator, pending, i * spacing, &arm));
    }
    generator->pending |= generator->escaped;
    LIST_PUSH(generator->pool, *list,
              gen_node_new(generator->pool, (struct gen_node){GEN_SWITCH, .count = parts.count,
                                                              .children = parts.items}));
}

static void add_scalar(struct generator *generator, struct gen_place place, gen_node_list *list) {
    if (place.depth && !generator->scope.helpers && gen_one_in(generator, 6))
        gen_add_output(generator, gen_expression(generator, GEN_UINT, 1), list);
    else
        add_update(generator, gen_variable(generator, GEN_UINT), list);
}

static void add_private_store(struct generator *generator, struct gen_place place,
                              gen_node_list *list) {
    (void)place;
    add_update(generator, gen_private_element(generator), list);
}

static void add_vector(struct generator *generator, struct gen_place place, gen_node_list *list) {
    (void)place;
    const struct gen_node *vector = gen_variable(generator, gen_named(generator, NAME_V)->type);
    add_update(generator, gen_one_in(generator, 4) ? gen_lane(generator, vector) : vector, list);
}

static void add_double(struct generator *generator, struct gen_place place, gen_node_list *list) {
    (void)place;
    add_update(generator, gen_variable(generator, GEN_DOUBLE), list);
}

static void add_barrier(struct generator *generator, struct gen_place place, gen_node_list *list) {
    if (place.together)
        gen_add_barrier(generator, false, list);
    else
        add_scalar(generator, place, list);
}

/* A statement is drawn if the kernel has any of the features that it `needs`. New ones go last and
 * need a typed feature, or the kernels of released seeds would change. */
static const struct {
    gen_statement_maker *add;
    unsigned needs, weight;
    bool nests;
} statements[] = {
    {add_scalar, 0, 4, false},
    {add_branch, FEATURE_BRANCHES, 4, true},
    {add_loop, FEATURE_LOOPS, 3, true},
    {add_switch, FEATURE_SWITCH, 1, true},
    {add_exit, FEATURE_EXITS, 2, false},
    {add_private_store, FEATURE_ARRAYS, 4, false},
    {add_barrier, FEATURE_BARRIERS, 3, false},
    {add_transfer, FEATURE_LOCAL, 9, false},
    {add_vector, FEATURE_VECTORS, 7, false},
    {add_double, FEATURE_DOUBLES, 9, false},
    {gen_add_typed_update, FEATURES_TYPED, 14, false},
    {gen_add_builtin_output, FEATURE_RANGES, 24, false},
    {gen_add_copy, FEATURE_STRUCTS, 3, false},
    {gen_add_call, FEATURE_POINTERS, 8, false},
    {gen_add_repointing, FEATURE_POINTERS, 3, false},
    {gen_add_sweep, FEATURE_UNROLLING, 40, true},
    {gen_add_exchange, FEATURE_POINTERS | FEATURE_UNROLLING, 2, false},
    {gen_add_atomic, FEATURE_ATOMICS, 14, false},
    {gen_add_collective, FEATURE_SUB_GROUPS, 12, false},
    {gen_add_idiom, FEATURE_IDIOMS, 60, false},
};

static void add_statement(struct generator *generator, struct gen_place place,
                          gen_node_list *list) {
    generator->statements_left -= generator->statements_left > 0;
    bool may_nest = place.depth < MAX_DEPTH && generator->statements_left;
    unsigned weights[COUNT_OF(statements)] = {0};
    for (size_t i = 0; i < COUNT_OF(statements); i++)
        if ((!statements[i].needs || statements[i].needs & generator->features) &&
            (may_nest || !statements[i].nests))
            weights[i] = statements[i].weight;
    statements[gen_pick(generator, weights, COUNT_OF(weights))].add(generator, place, list);
}

/* Typed kernels spend their work-items on longer loops and wider values. */
static struct gen_shape draw_shape(struct generator *generator) {
    static const unsigned group_sizes[] = {4, 7, 8, 16, 20, 32, 32, 64};
    struct gen_shape shape = {.group_size = GEN_ONE_OF(generator, group_sizes)};
    shape.groups = shape.group_size > 32 ? 1 : 1 + gen_below(generator, 3);
    while (generator->features & FEATURES_TYPED && shape.groups > 1 && gen_items(shape) > 40)
        shape.groups--;
    return shape;
}

static void add_shapes(struct generator *generator, struct gen_kernel *kernel) {
    static const unsigned odd_sizes[] = {2, 3, 5, 12, 17};
    kernel->shapes[1] = (struct gen_shape){1, 1};
    kernel->shapes[2] = (struct gen_shape){2, GEN_ONE_OF(generator, odd_sizes)};
    kernel->shapes[3] = (struct gen_shape){1, kernel->shapes[0].group_size == 64 ? 33 : 64};
}

static void draw_typed_traits(struct generator *generator, struct gen_kernel *kernel) {
    static const char *const attributes[] = {"vec_type_hint(float4)", "vec_type_hint(int)",
                                             "work_group_size_hint(16, 1, 1)"};
    gen_draw_palette(generator);
    generator->features &= ~(unsigned)(FEATURE_VECTORS | FEATURE_DOUBLES);
    kernel->edge_inputs = true;
    kernel->length = 17 + gen_below(generator, 120);
    kernel->restricts = gen_one_in(generator, 3);
    if (gen_one_in(generator, 8))
        kernel->attribute = GEN_ONE_OF(generator, attributes);
}

static const struct gen_node *draw_body(struct generator *generator, unsigned statement_count) {
    gen_node_list body = {0};
    gen_add_beginning(generator, &body);
    struct gen_place place = {.together =
                                  generator->features & (FEATURE_BARRIERS | FEATURE_SUB_GROUPS),
                              .may_return = true};
    if (generator->features & FEATURE_PRESSURE)
        gen_add_rounds(generator, &body);
    for (generator->statements_left = statement_count; generator->statements_left;)
        add_statement(generator, place, &body);
    if (generator->local_arrays || gen_has_local_counters(generator))
        gen_add_barrier(generator, false, &body);
    /* After the last barrier, work-items may leave one by one. */
    if (place.together && generator->features & FEATURE_EXITS && gen_one_in(generator, 3))
        add_exit(generator, (struct gen_place){.may_return = true}, &body);
    gen_add_ending(generator, &body);
    gen_node_list whole = generator->helpers;
    LIST_EXTEND(generator->pool, whole, body);
    return gen_block(generator->pool, 0, &whole);
}

static unsigned with_implied(unsigned features) {
    return features | (features & FEATURE_LOCAL ? FEATURE_BARRIERS : 0) |
           (features & FEATURE_GENERIC ? FEATURE_POINTERS : 0) |
           (features & FEATURES_OF_NEWEST_C ? FEATURE_NEWEST_C : 0);
}

struct gen_kernel gen_generate(struct pool *pool, const struct gen_recipe *recipe,
                               uint64_t run_seed, uint32_t seed) {
    static const unsigned widths[] = {2, 3, 4, 4, 8, 16}, lengths[] = {3, 4, 4, 8};
    struct generator generator = {.pool = pool,
                                  .rng =
                                      rng_stream(run_seed, (uint64_t)recipe->features << 32 | seed),
                                  .features = with_implied(recipe->features),
                                  .add_statement = add_statement};
    struct gen_kernel kernel = {.input_seed = rng_next(&generator.rng),
                                .shape_count = recipe->shapes,
                                .fits_any_shape = recipe->shapes > 1};
    kernel.shapes[0] = draw_shape(&generator);
    generator.lanes = GEN_ONE_OF(&generator, widths);
    kernel.x = 2 + gen_below(&generator, 6);
    kernel.y = gen_below(&generator, 12);
    generator.private_length = GEN_ONE_OF(&generator, lengths);
    if (generator.features & FEATURE_LOCAL)
        generator.local_arrays = 1 + gen_one_in(&generator, 3);
    if (generator.features & FEATURES_TYPED)
        draw_typed_traits(&generator, &kernel);
    gen_name_everything(&generator, kernel.fits_any_shape);
    kernel.body = draw_body(&generator, recipe->statements);
    kernel.symbols = generator.symbols;
    add_shapes(&generator, &kernel);
    if (generator.features & FEATURES_TYPED)
        gen_repair(pool, &kernel);
    return kernel;
}
