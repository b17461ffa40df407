#include "checks/probes/generated/variables.h"

#include "checks/probes/generated/aggregates.h"
#include "checks/probes/generated/compose.h"
#include "checks/probes/generated/cooperation.h"
#include "checks/probes/generated/parameters.h"
#include "checks/probes/generated/pointers.h"
#include "checks/probes/generated/spot.h"
#include "checks/probes/generated/typed.h"

enum {
    /* The largest group then takes half of the 32 KiB that every device has. */
    LOCAL_BYTES_PER_ITEM = 256,
    /* A longer array is set and output by a loop. */
    SHORT_ARRAY = 4,
};

static const struct gen_type *type_of(const struct generator *generator, enum gen_name name) {
    if (name >= NAME_P)
        return gen_array(generator->pool, GEN_UINT, name == NAME_P ? generator->private_length : 0);
    return name >= NAME_D ? GEN_DOUBLE
                          : gen_number(SCALAR(UINT), name >= NAME_V ? generator->lanes : 1);
}

void gen_name_everything(struct generator *generator, bool fits_any_shape) {
    static const char *const names[NAME_COUNT] = {"me", "id", "group", "size", "n", "x", "y", "len",
                                                  "i",  "j",  "k",     "a",    "b", "c", "v", "w",
                                                  "d",  "e",  "f",     "p",    "l", "m"};
    for (enum gen_name name = 0; name < NAME_COUNT; name++) {
        struct gen_symbol symbol = {names[name], type_of(generator, name),
                                    .space = name > NAME_P ? SPACE_LOCAL : SPACE_PRIVATE};
        generator->scope.names[name] =
            gen_name_node(generator->pool, gen_symbol_new(generator, 0, symbol));
    }
    if (fits_any_shape)
        generator->scope.names[NAME_SIZE] = generator->scope.names[NAME_N];
}

/* A uint that reads no variable. */
static const struct gen_node *first_value(struct generator *generator) {
    const struct gen_node *constant = gen_constant(generator, 1 + gen_below(generator, 99));
    if (gen_one_in(generator, 2))
        return gen_draw_input(generator, GEN_UINT);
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

static const struct gen_node *first_value_of(struct generator *generator, enum gen_name name) {
    const struct gen_type *type = gen_named(generator, name)->type;
    if (name > NAME_P)
        return NULL;
    if (type == GEN_DOUBLE)
        return gen_leaf(generator->pool, GEN_INPUT, type, name - NAME_D);
    if (type == GEN_UINT)
        return first_value(generator);
    gen_node_list values = {0};
    for (unsigned i = 0; i < (name == NAME_P ? type->length : type->lanes); i++)
        LIST_PUSH(generator->pool, values,
                  name == NAME_P || i >= 4 ? gen_constant(generator, 1 + i)
                                           : first_value(generator));
    return gen_with_children(generator->pool,
                             &(struct gen_node){name == NAME_P ? GEN_LIST : GEN_PACK, .type = type},
                             &values);
}

/* The elements or members that hold all of an aggregate's value. */
static size_t count_parts(const struct gen_type *type) {
    return type->class == CLASS_UNION ? 1 : type->length;
}

static const struct gen_node *part_of(struct generator *generator, const struct gen_node *whole,
                                      size_t part) {
    return whole->type->class == CLASS_ARRAY
               ? gen_element(generator, whole, gen_constant(generator, (uint32_t)part))
               : gen_member(generator, whole, part);
}

static const struct gen_node *draw_initialiser(struct generator *generator,
                                               const struct gen_type *type, bool constant) {
    if (type->class == CLASS_NUMBER)
        return constant || gen_one_in(generator, 4) ? gen_draw_constant(generator, type)
                                                    : gen_draw_input(generator, type);
    gen_node_list parts = {0};
    for (size_t i = 0; i < count_parts(type); i++)
        LIST_PUSH(generator->pool, parts,
                  draw_initialiser(generator, type->element ? type->element : type->members[i],
                                   constant || type->length > SHORT_ARRAY));
    return gen_with_children(generator->pool, &(struct gen_node){GEN_LIST, .type = type}, &parts);
}

/* A statement for each element, which it finds at the first loop counter. */
static void add_loop_over(struct generator *generator, const struct gen_node *array,
                          const struct gen_node *target, const struct gen_node *value,
                          gen_node_list *list) {
    gen_node_list body = {0};
    gen_add_assignment(generator, target, value, &body);
    gen_add_loop(generator,
                 (struct gen_node){GEN_LOOP_UP, .symbol = gen_named(generator, NAME_I)->symbol},
                 gen_constant(generator, (uint32_t)array->type->length), &body, list);
}

static void add_setting(struct generator *generator, const struct gen_node *place,
                        gen_node_list *list) {
    const struct gen_type *type = place->type;
    if (type->class == CLASS_NUMBER) {
        gen_add_assignment(generator, place, draw_initialiser(generator, type, false), list);
    } else if (type->class == CLASS_ARRAY && type->element->class == CLASS_NUMBER) {
        const struct gen_node *counter = gen_named(generator, NAME_I);
        const struct gen_node *value = gen_convert(generator, counter, type->element);
        if (gen_one_in(generator, 2))
            value = gen_combine(generator, "add", value, gen_draw_input(generator, type->element));
        add_loop_over(generator, place, gen_element(generator, place, counter), value, list);
    } else {
        for (size_t i = 0; i < count_parts(type); i++)
            add_setting(generator, part_of(generator, place, i), list);
    }
}

/* In local and global memory, it is the work-item's own element of an array. */
static void add_variable(struct generator *generator, const struct gen_type *type,
                         enum gen_space space, gen_node_list *list) {
    struct pool *pool = generator->pool;
    bool shared = space == SPACE_LOCAL || space == SPACE_GLOBAL;
    if (space == SPACE_GLOBAL && type->class == CLASS_ARRAY)
        type = gen_record(pool, (struct gen_type){CLASS_STRUCT, .length = 1, .members = {type}});
    struct gen_symbol draft = {.type = shared ? gen_array(pool, type, 0) : type, .space = space};
    struct gen_spot spot = {.space = space,
                            .qualifiers = space == SPACE_CONSTANT ? QUALIFIER_CONST : 0};
    if (space != SPACE_CONSTANT && generator->features & FEATURE_POINTERS &&
        gen_one_in(generator, 12)) {
        draft.prefix = "volatile ";
        spot.qualifiers = QUALIFIER_VOLATILE;
    }
    const struct gen_symbol *symbol = gen_symbol_new(generator, "vlgt"[space], draft);
    spot.node = gen_name_node(pool, symbol);
    if (shared)
        spot.node = gen_element(generator, spot.node,
                                gen_named(generator, space == SPACE_LOCAL ? NAME_ME : NAME_ID));
    bool initialised = space == SPACE_CONSTANT ||
                       (!shared && (type->class == CLASS_NUMBER || gen_one_in(generator, 2)));
    gen_add_declaration(
        generator, symbol,
        initialised ? draw_initialiser(generator, type, space == SPACE_CONSTANT) : NULL, list);
    if (!initialised)
        add_setting(generator, spot.node, list);
    LIST_PUSH(pool, generator->scope.variables, spot);
}

static void add_in_any_space(struct generator *generator, const struct gen_type *type,
                             gen_node_list *list) {
    size_t local_bytes = gen_size(type);
    LIST_EACH (variable, generator->scope.variables)
        local_bytes += variable->space == SPACE_LOCAL ? gen_size(variable->node->type) : 0;
    bool pointers = generator->features & FEATURE_POINTERS;
    bool local =
        pointers || (generator->features & FEATURE_UNROLLING && type->class == CLASS_ARRAY);
    const unsigned weights[] = {[SPACE_PRIVATE] = 4,
                                [SPACE_LOCAL] =
                                    local && local_bytes <= LOCAL_BYTES_PER_ITEM ? 2 : 0,
                                [SPACE_GLOBAL] = pointers ? 2 : 0,
                                [SPACE_CONSTANT] = pointers};
    add_variable(generator, type, (enum gen_space)gen_pick(generator, weights, COUNT_OF(weights)),
                 list);
}

static void add_counters(struct generator *generator, enum gen_space space, gen_node_list *list) {
    struct gen_symbol draft = {space == SPACE_LOCAL ? "tallies" : "totals",
                               gen_array(generator->pool, GEN_UINT, GEN_COUNTERS), .space = space};
    const struct gen_node *counters =
        gen_name_node(generator->pool, gen_symbol_new(generator, 0, draft));
    gen_add_declaration(generator, counters->symbol, NULL, list);
    LIST_PUSH(generator->pool, generator->scope.counters, counters);
    if (space == SPACE_GLOBAL)
        return;
    gen_node_list setting = {0};
    add_loop_over(generator, counters,
                  gen_element(generator, counters, gen_named(generator, NAME_I)),
                  gen_constant(generator, GEN_UNWRITTEN), &setting);
    const struct gen_node *is_first =
        gen_binary(generator, OP_EQUAL, gen_named(generator, NAME_ME), gen_constant(generator, 0));
    LIST_PUSH(generator->pool, *list,
              GEN_NODE(generator->pool, GEN_IF, NULL, 0, is_first,
                       gen_block(generator->pool, 0, &setting),
                       gen_block(generator->pool, 0, &(gen_node_list){0})));
    gen_add_barrier(generator, false, list);
}

static void add_typed_variables(struct generator *generator, gen_node_list *list) {
    unsigned features = generator->features;
    for (enum gen_name name = NAME_A; name <= NAME_C; name++)
        LIST_PUSH(generator->pool, generator->scope.variables,
                  (struct gen_spot){.node = gen_named(generator, name)});
    if (features & (FEATURE_ATOMICS | FEATURE_SUB_GROUPS))
        add_counters(generator, SPACE_GLOBAL, list);
    if (features & FEATURE_ATOMICS && features & FEATURE_BARRIERS)
        add_counters(generator, SPACE_LOCAL, list);
    for (enum gen_space space = SPACE_LOCAL; space <= SPACE_GLOBAL && features & FEATURE_ATOMICS;
         space++) {
        add_variable(generator, gen_array(generator->pool, GEN_UINT, 2), space, list);
        add_variable(generator, GEN_INT, space, list);
    }
    for (unsigned count = (features & FEATURE_UNROLLING ? 1 : 3) + gen_below(generator, 3); count;
         count--)
        add_in_any_space(generator, gen_draw_number(generator), list);
    for (unsigned count = features & FEATURE_PRESSURE ? 24 + gen_below(generator, 24) : 0; count;
         count--)
        add_variable(generator, gen_draw_number(generator), SPACE_PRIVATE, list);
    unsigned arrays = features & FEATURE_UNROLLING ? 4 : features & FEATURE_ARRAYS ? 2 : 0;
    while (arrays--)
        add_in_any_space(generator, gen_draw_array(generator), list);
    for (unsigned types = features & FEATURE_STRUCTS ? 1 + gen_below(generator, 2) : 0; types;
         types--) {
        const struct gen_type *type = gen_draw_aggregate(generator);
        /* Two, so that one can be copied to the other. */
        add_in_any_space(generator, type, list);
        add_in_any_space(generator, type, list);
    }
    for (unsigned count = features & FEATURE_POINTERS ? 2 : 0; count; count--)
        gen_add_pointer(generator, list);
}

void gen_add_beginning(struct generator *generator, gen_node_list *list) {
    for (enum gen_name name = NAME_A; name < NAME_COUNT; name++)
        if (has_variable(generator, name))
            gen_add_declaration(generator, gen_named(generator, name)->symbol,
                                first_value_of(generator, name), list);
    for (unsigned i = 0; i < generator->local_arrays; i++) {
        const struct gen_node *own = gen_local_element(generator, NAME_L + i, ACCESS_WRITE_OWN);
        gen_add_assignment(generator, own, first_value(generator), list);
    }
    if (generator->features & FEATURES_TYPED)
        add_typed_variables(generator, list);
}

bool gen_has_local_counters(const struct generator *generator) {
    return generator->scope.counters.count > 1;
}

/* Any one wrong element changes it, since 3 is odd. */
static void add_checksum(struct generator *generator, const struct gen_node *array,
                         gen_node_list *list) {
    const struct gen_type *type = gen_unsigned(array->type->element);
    const struct gen_symbol *symbol =
        gen_symbol_new(generator, 's', (struct gen_symbol){.type = type});
    const struct gen_node *sum = gen_name_node(generator->pool, symbol);
    gen_add_declaration(generator, symbol, gen_typed_constant(generator, type, 0), list);
    const struct gen_node *element = gen_element(generator, array, gen_named(generator, NAME_I));
    const struct gen_node *tripled =
        gen_combine(generator, "multiply", sum, gen_typed_constant(generator, type, 3));
    add_loop_over(generator, array, sum,
                  gen_combine(generator, "add", tripled, gen_reinterpret(generator, element, type)),
                  list);
    gen_add_output(generator, sum, list);
}

static void add_outputs(struct generator *generator, const struct gen_node *place,
                        gen_node_list *list) {
    if (place->type->class == CLASS_NUMBER)
        gen_add_output(generator, place, list);
    else if (place->type->class == CLASS_ARRAY && place->type->length > SHORT_ARRAY)
        add_checksum(generator, place, list);
    else
        for (size_t i = 0; i < count_parts(place->type); i++)
            add_outputs(generator, part_of(generator, place, i), list);
}

void gen_add_ending(struct generator *generator, gen_node_list *list) {
    for (enum gen_name name = NAME_A; name < NAME_P; name++)
        if (has_variable(generator, name))
            gen_add_output(generator, gen_named(generator, name), list);
    for (unsigned i = 0; i < 2 && has_variable(generator, NAME_P); i++)
        gen_add_output(generator, gen_private_element(generator), list);
    for (unsigned i = 0; i < generator->local_arrays; i++)
        gen_add_output(generator, gen_local_element(generator, NAME_L + i, ACCESS_READ_OWN), list);
    LIST_EACH (variable, generator->scope.variables) {
        const struct gen_node *node = variable->node;
        bool is_drawn = node->kind == GEN_ELEMENT ||
                        (node->kind == GEN_NAMED && node->symbol->index >= NAME_COUNT);
        if (is_drawn && variable->space != SPACE_CONSTANT)
            add_outputs(generator, node, list);
    }
    if (gen_has_local_counters(generator))
        add_outputs(generator, generator->scope.counters.items[1], list);
}
