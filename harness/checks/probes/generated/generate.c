/* Statements. Three rules keep a kernel's behaviour defined:
 * - Arithmetic is unsigned, and every index and loop bound is reduced to its range.
 * - A barrier stands only where the whole group is together, and nobody leaves alone before one.
 * - Accesses to local memory that could race have a barrier between them on every path. */
#include "checks/probes/generated/generate.h"
#include "checks/probes/generated/expression.h"

const char *const gen_feature_names[] = {"branches", "loops", "switch",  "exits",   "arrays",
                                         "barriers", "local", "vectors", "doubles", NULL};

enum { MAX_DEPTH = 3 };

/* What is allowed at a point of the kernel. */
struct gen_place {
    unsigned depth;
    /* The whole group is here together, and barriers may follow. */
    bool together;
    bool may_break, may_continue, may_return;
};

static void add_statement(struct generator *generator, struct gen_place place, gen_node_list *list);

static void add_plain(struct generator *generator, enum gen_kind kind, gen_node_list *list) {
    LIST_PUSH(generator->pool, *list, gen_leaf(generator->pool, kind, GEN_UINT, 0));
    if (kind == GEN_BARRIER)
        generator->pending = 0;
    if (kind == GEN_BREAK)
        generator->escaped |= generator->pending;
}

static void add_assignment(struct generator *generator, const struct gen_node *target,
                           const struct gen_node *value, gen_node_list *list) {
    LIST_PUSH(generator->pool, *list,
              GEN_NODE(generator->pool, GEN_ASSIGN, GEN_UINT, 0, target, value));
}

static void add_output(struct generator *generator, const struct gen_node *value,
                       gen_node_list *list) {
    LIST_PUSH(generator->pool, *list, GEN_NODE(generator->pool, GEN_OUTPUT, GEN_UINT, 0, value));
}

/* Often builds on the target's old value, so that earlier statements still count. */
static void add_update(struct generator *generator, const struct gen_node *target,
                       gen_node_list *list) {
    const struct gen_node *value =
        gen_expression(generator, target->type, 1 + gen_below(generator, 2));
    if (target->kind == GEN_NAMED && target->type != GEN_DOUBLE && !gen_one_in(generator, 3))
        value = gen_binary(generator, gen_one_in(generator, 2) ? OP_ADD : OP_XOR, target, value);
    add_assignment(generator, target, value, list);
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
        add_plain(generator, GEN_BARRIER, list);
    }
    const struct gen_node *element = gen_local_element(generator, array, access);
    if (access == ACCESS_READ_OWN || access == ACCESS_READ_ANY)
        add_assignment(generator, variable, element, list);
    else if (gen_one_in(generator, 2))
        add_assignment(generator, element, variable, list);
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
    const struct gen_node *condition =
        gen_condition(generator, inside.together || gen_one_in(generator, 6));
    const struct gen_node *arms[2];
    for (size_t i = 0; i < COUNT_OF(arms); i++) {
        unsigned pending = generator->pending;
        gen_node_list arm = {0};
        if (!i || gen_one_in(generator, 3))
            arm = nested_statements(generator, inside, 3);
        arms[i] = close_block(generator, pending, 0, &arm);
    }
    LIST_PUSH(generator->pool, *list,
              GEN_NODE(generator->pool, GEN_IF, GEN_UINT, 0, condition, arms[0], arms[1]));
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
              GEN_NODE(generator->pool, GEN_IF, GEN_UINT, 0, condition,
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
        add_plain(generator, GEN_BARRIER, &body);
    /* A `break` in a later round still has the end of the round before pending. */
    const struct gen_node *block = close_block(generator, pending | generator->escaped, 0, &body);
    LIST_PUSH(generator->pool, *list,
              GEN_NODE(generator->pool, kind, GEN_UINT, NAME_I + outer.loops, bound, block));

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
              gen_node_new(generator->pool,
                           (struct gen_node){GEN_SWITCH, GEN_UINT, 0, parts.count, parts.items}));
}

static void add_scalar(struct generator *generator, struct gen_place place, gen_node_list *list) {
    if (place.depth && gen_one_in(generator, 6))
        add_output(generator, gen_expression(generator, GEN_UINT, 1), list);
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
    const struct gen_node *vector = gen_variable(generator, GEN_VECTOR);
    add_update(generator, gen_one_in(generator, 4) ? gen_lane(generator, vector) : vector, list);
}

static void add_double(struct generator *generator, struct gen_place place, gen_node_list *list) {
    (void)place;
    add_update(generator, gen_variable(generator, GEN_DOUBLE), list);
}

static void add_barrier(struct generator *generator, struct gen_place place, gen_node_list *list) {
    if (place.together)
        add_plain(generator, GEN_BARRIER, list);
    else
        add_scalar(generator, place, list);
}

static const struct {
    void (*add)(struct generator *generator, struct gen_place place, gen_node_list *list);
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
};

static void add_statement(struct generator *generator, struct gen_place place,
                          gen_node_list *list) {
    generator->statements_left -= generator->statements_left > 0;
    bool may_nest = place.depth < MAX_DEPTH && generator->statements_left;
    unsigned weights[COUNT_OF(statements)] = {0};
    for (size_t i = 0; i < COUNT_OF(statements); i++)
        if (!(statements[i].needs & ~generator->features) && (may_nest || !statements[i].nests))
            weights[i] = statements[i].weight;
    statements[gen_pick(generator, weights, COUNT_OF(weights))].add(generator, place, list);
}

/* A uint that reads no variable. */
static const struct gen_node *first_value(struct generator *generator) {
    const struct gen_node *constant = gen_constant(generator, 1 + gen_below(generator, 99));
    if (gen_one_in(generator, 2))
        return gen_leaf(generator->pool, GEN_INPUT, GEN_UINT,
                        gen_below(generator, GEN_INPUTS_PER_ITEM));
    if (gen_one_in(generator, 3))
        return constant;
    return gen_binary(generator, OP_ADD, gen_named(generator, NAME_ME), constant);
}

static bool has_variable(const struct generator *generator, enum gen_name name) {
    if (name >= NAME_L)
        return name - NAME_L < generator->local_arrays;
    if (name == NAME_P)
        return generator->features & FEATURE_ARRAYS;
    return name < NAME_V ||
           generator->features & (name < NAME_D ? FEATURE_VECTORS : FEATURE_DOUBLES);
}

static void add_declaration(struct generator *generator, enum gen_name name, gen_node_list *list) {
    enum gen_type type = name < NAME_P ? gen_named(generator, name)->type : GEN_UINT;
    const struct gen_node *values[GEN_MAX_LANES];
    size_t count = name == NAME_P ? generator->private_length : name < NAME_P;
    if (type == GEN_VECTOR)
        count = generator->lanes;
    for (unsigned i = 0; i < count; i++) {
        if (type == GEN_DOUBLE)
            values[i] = gen_leaf(generator->pool, GEN_INPUT, GEN_DOUBLE, name - NAME_D);
        else if (name == NAME_P || i >= 4)
            values[i] = gen_constant(generator, 1 + i);
        else
            values[i] = first_value(generator);
    }
    if (type == GEN_VECTOR) {
        values[0] = gen_node_new(generator->pool,
                                 (struct gen_node){GEN_PACK, GEN_VECTOR, 0, count, values});
        count = 1;
    }
    LIST_PUSH(
        generator->pool, *list,
        gen_node_new(generator->pool, (struct gen_node){GEN_DECLARE, type, name, count, values}));
}

static void add_beginning(struct generator *generator, gen_node_list *list) {
    for (enum gen_name name = NAME_A; name < NAME_COUNT; name++)
        if (has_variable(generator, name))
            add_declaration(generator, name, list);
    for (unsigned i = 0; i < generator->local_arrays; i++) {
        const struct gen_node *own = gen_local_element(generator, NAME_L + i, ACCESS_WRITE_OWN);
        add_assignment(generator, own, first_value(generator), list);
    }
}

static void add_ending(struct generator *generator, gen_node_list *list) {
    for (enum gen_name name = NAME_A; name < NAME_P; name++)
        if (has_variable(generator, name))
            add_output(generator, gen_named(generator, name), list);
    for (unsigned i = 0; i < 2 && has_variable(generator, NAME_P); i++)
        add_output(generator, gen_private_element(generator), list);
}

struct gen_kernel gen_generate(struct pool *pool, const struct gen_recipe *recipe,
                               uint64_t run_seed, uint32_t seed) {
    static const unsigned group_sizes[] = {4, 7, 8, 16, 20, 32, 32, 64};
    static const unsigned widths[] = {2, 3, 4, 4, 8, 16}, lengths[] = {3, 4, 4, 8};
    struct generator generator = {
        .pool = pool,
        .rng = rng_stream(run_seed, (uint64_t)recipe->features << 32 | seed),
        .features = recipe->features | (recipe->features & FEATURE_LOCAL ? FEATURE_BARRIERS : 0)};
    struct gen_kernel kernel = {.input_seed = rng_next(&generator.rng)};
    kernel.group_size = group_sizes[gen_below(&generator, COUNT_OF(group_sizes))];
    kernel.groups = kernel.group_size > 32 ? 1 : 1 + gen_below(&generator, 3);
    kernel.lanes = generator.lanes = widths[gen_below(&generator, COUNT_OF(widths))];
    kernel.x = 2 + gen_below(&generator, 6);
    kernel.y = gen_below(&generator, 12);
    generator.private_length = lengths[gen_below(&generator, COUNT_OF(lengths))];
    if (generator.features & FEATURE_LOCAL)
        generator.local_arrays = 1 + gen_one_in(&generator, 3);

    gen_node_list body = {0};
    add_beginning(&generator, &body);
    struct gen_place place = {.together = generator.features & FEATURE_BARRIERS,
                              .may_return = true};
    for (generator.statements_left = recipe->statements; generator.statements_left;)
        add_statement(&generator, place, &body);
    if (generator.local_arrays)
        add_plain(&generator, GEN_BARRIER, &body);
    /* After the last barrier, work-items may leave one by one. */
    if (place.together && generator.features & FEATURE_EXITS && gen_one_in(&generator, 3))
        add_exit(&generator, (struct gen_place){.may_return = true}, &body);
    add_ending(&generator, &body);
    for (unsigned i = 0; i < generator.local_arrays; i++)
        add_output(&generator, gen_local_element(&generator, NAME_L + i, ACCESS_READ_OWN), &body);
    kernel.body = gen_block(pool, 0, &body);
    return kernel;
}
