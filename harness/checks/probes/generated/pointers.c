#include "checks/probes/generated/pointers.h"

#include "checks/probes/generated/compose.h"
#include "checks/probes/generated/spot.h"
#include "checks/probes/generated/typed.h"
#include "checks/probes/generated/updates.h"

enum {
    MAX_CALL_DEPTH = 2,
    RECORDS = GEN_BIT(CLASS_STRUCT) | GEN_BIT(CLASS_UNION),
    /* A helper's children that come before its parameters. */
    FIRST_PARAMETER = 2,
};

/* Where a pointer of this space may point, as bits. */
static unsigned reach_of(const struct generator *generator, enum gen_space space) {
    if (space != SPACE_UNNAMED)
        return GEN_BIT(space);
    unsigned shared = GEN_BIT(SPACE_LOCAL) | GEN_BIT(SPACE_GLOBAL);
    return GEN_BIT(SPACE_UNNAMED) | GEN_BIT(SPACE_PRIVATE) |
           (generator->features & FEATURE_GENERIC ? shared : 0);
}

/* A type for a pointer to something in scope. */
static const struct gen_type *draw_pointer_type(struct generator *generator, unsigned qualifiers) {
    struct gen_wish wish = {.classes =
                                gen_one_in(generator, 2) ? ~0U : RECORDS | GEN_BIT(CLASS_ARRAY),
                            .addressable = true};
    struct gen_spot spot = gen_find_spot(generator, wish);
    if (!spot.node)
        spot = gen_find_spot(generator, (struct gen_wish){.addressable = true});
    if (reach_of(generator, SPACE_UNNAMED) & GEN_BIT(spot.space) && !gen_one_in(generator, 3))
        spot.space = SPACE_UNNAMED;
    qualifiers |= spot.qualifiers;
    qualifiers |= gen_one_in(generator, 6) ? QUALIFIER_CONST : 0;
    qualifiers |= gen_one_in(generator, 10) ? QUALIFIER_VOLATILE : 0;
    qualifiers |= gen_one_in(generator, 4) ? QUALIFIER_UNDERSCORES : 0;
    return gen_pointer(generator->pool, spot.node->type, spot.space, qualifiers);
}

/* NULL when nothing in scope suits the pointer. */
static const struct gen_node *draw_address(struct generator *generator,
                                           const struct gen_type *pointer) {
    struct gen_wish wish = {pointer->element, .spaces = reach_of(generator, pointer->space),
                            .without = ~pointer->qualifiers, .addressable = true};
    const struct gen_node *place = gen_find_spot(generator, wish).node;
    return place ? GEN_NODE(generator->pool, GEN_ADDRESS, pointer, 0, place) : NULL;
}

/* Makes a variable, or what it points at, one of those in scope. */
static void bring_into_scope(struct generator *generator, const struct gen_node *named) {
    const struct gen_type *type = named->type;
    struct gen_spot spot = {.node = named};
    if (type->class == CLASS_POINTER)
        spot = (struct gen_spot){GEN_NODE(generator->pool, GEN_POINTEE, type->element, 0, named),
                                 type->space,
                                 type->qualifiers & (QUALIFIER_CONST | QUALIFIER_VOLATILE)};
    LIST_PUSH(generator->pool, generator->scope.variables, spot);
}

static const struct gen_node *new_variable(struct generator *generator, char letter,
                                           const struct gen_type *type) {
    return gen_name_node(generator->pool,
                         gen_symbol_new(generator, letter, (struct gen_symbol){.type = type}));
}

void gen_add_pointer(struct generator *generator, gen_node_list *list) {
    const struct gen_node *pointer = new_variable(generator, 'q', draw_pointer_type(generator, 0));
    gen_add_declaration(generator, pointer->symbol, draw_address(generator, pointer->type), list);
    bring_into_scope(generator, pointer);
    LIST_PUSH(generator->pool, generator->scope.pointers, pointer);
}

void gen_add_repointing(struct generator *generator, struct gen_place place, gen_node_list *list) {
    const gen_node_list *pointers = &generator->scope.pointers;
    if (!pointers->count) {
        gen_add_typed_update(generator, place, list);
        return;
    }
    const struct gen_node *pointer =
        pointers->items[gen_below(generator, (unsigned)pointers->count)];
    gen_add_assignment(generator, pointer, draw_address(generator, pointer->type), list);
}

/* A helper sees only its parameters. The first, a uint, stands for all of the kernel's names. */
static void enter_helper(struct generator *generator, const gen_node_list *parameters) {
    struct gen_scope outer = generator->scope;
    generator->scope = (struct gen_scope){.helpers = outer.helpers + 1};
    for (enum gen_name name = 0; name <= NAME_C; name++)
        generator->scope.names[name] = parameters->items[0];
    for (enum gen_name name = NAME_I; name <= NAME_K; name++) {
        struct gen_symbol counter = {pool_printf(generator->pool, "%c", "ijk"[name - NAME_I]),
                                     .type = GEN_UINT};
        generator->scope.names[name] =
            gen_name_node(generator->pool, gen_symbol_new(generator, 0, counter));
    }
    LIST_EACH (parameter, *parameters)
        bring_into_scope(generator, *parameter);
    generator->features &= ~(unsigned)(FEATURE_EXITS | FEATURE_ARRAYS | FEATURE_BARRIERS |
                                       FEATURE_LOCAL | FEATURE_SUB_GROUPS);
    generator->loops = generator->uniform_counters = generator->local_arrays = 0;
    generator->bounded_counter = NULL;
}

/* Reads or changes each pointee, and returns its second parameter, changed. */
static gen_node_list draw_helper_body(struct generator *generator,
                                      const gen_node_list *parameters) {
    gen_node_list body = {0};
    generator->statements_left = 1 + gen_below(generator, 3);
    while (generator->statements_left)
        generator->add_statement(generator, (struct gen_place){.depth = 2}, &body);
    for (size_t i = 2; i < parameters->count; i++) {
        struct gen_spot pointee = generator->scope.variables.items[i];
        const struct gen_node *part =
            gen_find_within(generator, pointee, (struct gen_wish){0}).node;
        if (!(pointee.qualifiers & QUALIFIER_CONST))
            gen_update(generator, part, gen_below(generator, 2), &body);
        const struct gen_node *sum =
            gen_find_within(generator, generator->scope.variables.items[1], (struct gen_wish){0})
                .node;
        part = gen_convert(generator, part, sum->type);
        gen_add_assignment(generator, sum, gen_combine(generator, "add", sum, part), &body);
    }
    return body;
}

static const struct gen_node *draw_helper(struct generator *generator) {
    static const char *const prefixes[] = {"", "static ", "static inline ",
                                           "__attribute__((noinline)) ",
                                           "static __attribute__((noinline)) "};
    struct pool *pool = generator->pool;
    struct gen_wish wish = {
        .classes = RECORDS | GEN_BIT(CLASS_NUMBER), .named = true, .without = QUALIFIER_CONST};
    const struct gen_type *result = gen_find_spot(generator, wish).node->type;
    gen_node_list parameters = {0};
    LIST_PUSH(pool, parameters, new_variable(generator, 'u', GEN_UINT));
    LIST_PUSH(pool, parameters, new_variable(generator, 'r', result));
    /* Two pointers may be to the same thing. */
    unsigned pointers = 1 + gen_below(generator, 2);
    unsigned promise = pointers == 1 && gen_one_in(generator, 3) ? QUALIFIER_RESTRICT : 0;
    while (pointers--)
        LIST_PUSH(pool, parameters,
                  new_variable(generator, 'q', draw_pointer_type(generator, promise)));

    struct generator outer = *generator;
    enter_helper(generator, &parameters);
    gen_node_list body = draw_helper_body(generator, &parameters), children = {0};
    outer.rng = generator->rng;
    outer.symbols = generator->symbols;
    outer.helpers = generator->helpers;
    *generator = outer;

    LIST_PUSH(pool, children, gen_block(pool, 0, &body));
    LIST_PUSH(pool, children, parameters.items[1]);
    LIST_EXTEND(pool, children, parameters);
    struct gen_symbol symbol = {.type = result, .prefix = GEN_ONE_OF(generator, prefixes)};
    struct gen_node helper = {GEN_HELPER, .symbol = gen_symbol_new(generator, 'h', symbol)};
    LIST_PUSH(pool, generator->helpers, gen_with_children(pool, &helper, &children));
    return generator->helpers.items[generator->helpers.count - 1];
}

/* False when the scope lacks a target or an argument. C leaves it open whether the target is
 * located before the call or after it, so that is a plain variable. */
static bool add_call_of(struct generator *generator, const struct gen_node *helper,
                        gen_node_list *list) {
    struct gen_wish wish = {helper->symbol->type, .named = true, .without = QUALIFIER_CONST};
    const struct gen_node *target = gen_find_spot(generator, wish).node;
    gen_node_list children = {0};
    LIST_PUSH(generator->pool, children, target);
    LIST_PUSH(generator->pool, children, gen_expression(generator, GEN_UINT, 0));
    LIST_PUSH(generator->pool, children, target);
    for (size_t i = FIRST_PARAMETER + 2; i < helper->count; i++)
        LIST_PUSH(generator->pool, children, draw_address(generator, helper->children[i]->type));
    LIST_EACH (child, children)
        if (!*child)
            return false;
    struct gen_node call = {GEN_CALL, .symbol = helper->symbol};
    LIST_PUSH(generator->pool, *list, gen_with_children(generator->pool, &call, &children));
    return true;
}

void gen_add_call(struct generator *generator, struct gen_place place, gen_node_list *list) {
    if (generator->scope.helpers == MAX_CALL_DEPTH) {
        gen_add_typed_update(generator, place, list);
        return;
    }
    unsigned count = (unsigned)generator->helpers.count;
    /* Only the kernel calls earlier helpers, or chains of calls would have no limit. */
    if (!count || generator->scope.helpers || gen_one_in(generator, 2) ||
        !add_call_of(generator, generator->helpers.items[gen_below(generator, count)], list))
        add_call_of(generator, draw_helper(generator), list);
}
