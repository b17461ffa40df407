/* A group's work-items go through each statement together, under a mask. That is one of the orders
 * a device may choose, and without races all of them give the same output. */
#include "checks/probes/generated/interpret.h"

#include "checks/probes/generated/evaluate.h"

enum { MAX_ROUNDS = 256 };

/* A bit for each work-item of the group. */
typedef uint64_t item_mask;

struct gen_machine {
    struct gen_evaluator evaluator;
    item_mask everyone;
    /* Those who have left the innermost loop or switch, and the innermost loop's round. */
    item_mask broken, continued;
    /* By the index of their symbols. */
    const struct gen_node **helpers;
    void *outputs[TYPE_COUNT];
};

/* Makes the first of those waiting the work-item at work. */
static bool next_item(struct gen_machine *machine, item_mask *waiting) {
    if (!*waiting)
        return false;
    machine->evaluator.memory.item = (unsigned)__builtin_ctzll(*waiting);
    *waiting &= *waiting - 1;
    return true;
}

static item_mask own_bit(const struct gen_machine *machine) {
    return (item_mask)1 << machine->evaluator.memory.item;
}

static uint64_t value_of(struct gen_machine *machine, const struct gen_node *node) {
    return gen_evaluate(&machine->evaluator, node).lanes[0];
}

static void set_variable(struct gen_machine *machine, const struct gen_symbol *variable,
                         const struct gen_node *value) {
    gen_evaluate_into(&machine->evaluator, gen_memory_locate(&machine->evaluator.memory, variable),
                      value);
}

static void output(struct gen_machine *machine, const struct gen_node *node, item_mask active) {
    struct gen_evaluator *evaluator = &machine->evaluator;
    const struct gen_type *type = node->children[0]->type;
    size_t stride = gen_output_place(evaluator->kernel, type->scalar, NULL);
    size_t place = gen_output_place(evaluator->kernel, type->scalar, node);
    for (item_mask rest = active; next_item(machine, &rest);) {
        struct gen_value value = gen_evaluate(evaluator, node->children[0]);
        for (unsigned i = 0; i < type->lanes; i++)
            scalar_store(type->scalar, machine->outputs[type->scalar - scalar_types],
                         gen_global_id(&evaluator->memory) * stride + place + i, value.lanes[i]);
    }
}

/* Returns those of `active` who go on to the next statement. */
static item_mask execute(struct gen_machine *machine, const struct gen_node *node,
                         item_mask active);

static item_mask execute_if(struct gen_machine *machine, const struct gen_node *node,
                            item_mask active) {
    item_mask taken = 0;
    for (item_mask rest = active; next_item(machine, &rest);)
        if (value_of(machine, node->children[0]))
            taken |= own_bit(machine);
    item_mask after = execute(machine, node->children[1], taken);
    return after | execute(machine, node->children[2], active & ~taken);
}

/* Sets the counter for this round, and says whether the round takes place. */
static bool begin_round(struct gen_machine *machine, const struct gen_node *loop, uint32_t round) {
    struct gen_memory *memory = &machine->evaluator.memory;
    const struct gen_symbol *symbol = loop->symbol;
    struct gen_location location = gen_memory_locate(memory, symbol);
    struct gen_value counter = {{(uint64_t)round * (symbol->step ? symbol->step : 1)}};
    if (loop->kind == GEN_LOOP_DOWN && round) {
        gen_memory_load(memory, location, symbol->type, USE_READ, &counter);
        counter.lanes[0]--;
    } else if (loop->kind == GEN_LOOP_DOWN) {
        counter.lanes[0] = value_of(machine, loop->children[0]);
    }
    if (counter.lanes[0] > scalar_highest(symbol->type->scalar))
        gen_memory_fault(memory, "loop counter out of range");
    gen_memory_store(memory, location, symbol->type, USE_WRITE, &counter);
    if (loop->kind == GEN_LOOP_DOWN)
        return counter.lanes[0] > 0;
    const struct gen_node *bound = loop->children[0];
    return counter.lanes[0] < scalar_value(bound->type->scalar, value_of(machine, bound));
}

static item_mask execute_loop(struct gen_machine *machine, const struct gen_node *node,
                              item_mask active) {
    item_mask outer_broken = machine->broken, outer_continued = machine->continued, done = 0;
    machine->broken = 0;
    for (uint32_t round = 0; active; round++) {
        if (round > MAX_ROUNDS)
            gen_memory_fault(&machine->evaluator.memory, "loop too long");
        for (item_mask rest = active; next_item(machine, &rest);)
            if (!begin_round(machine, node, round))
                done |= own_bit(machine);
        machine->continued = 0;
        active = execute(machine, node->children[1], active & ~done);
        active |= machine->continued;
    }
    done |= machine->broken;
    machine->broken = outer_broken;
    machine->continued = outer_continued;
    return done;
}

static item_mask execute_switch(struct gen_machine *machine, const struct gen_node *node,
                                item_mask waiting) {
    uint64_t selectors[GEN_MAX_GROUP] = {0};
    const unsigned *item = &machine->evaluator.memory.item;
    for (item_mask rest = waiting; next_item(machine, &rest);)
        selectors[*item] = value_of(machine, node->children[0]);
    item_mask outer_broken = machine->broken, active = 0;
    machine->broken = 0;
    for (size_t i = 1; i < node->count; i++) {
        for (item_mask rest = waiting; next_item(machine, &rest);)
            if (i + 1 == node->count || selectors[*item] == node->children[i]->value)
                active |= own_bit(machine);
        waiting &= ~active;
        active = execute(machine, node->children[i], active);
    }
    active |= machine->broken;
    machine->broken = outer_broken;
    return active;
}

/* No helper calls itself, so its parameters are variables like any other. */
static void execute_call(struct gen_machine *machine, const struct gen_node *node,
                         item_mask active) {
    const struct gen_node *helper = machine->helpers[node->symbol->index];
    for (item_mask rest = active; next_item(machine, &rest);)
        for (size_t i = 1; i < node->count; i++)
            set_variable(machine, helper->children[i + 1]->symbol, node->children[i]);
    execute(machine, helper->children[0], active);
    for (item_mask rest = active; next_item(machine, &rest);)
        gen_evaluate_assignment(&machine->evaluator, node->children[0], helper->children[1]);
}

static void execute_simple(struct gen_machine *machine, const struct gen_node *node) {
    if (node->kind == GEN_ASSIGN)
        gen_evaluate_assignment(&machine->evaluator, node->children[0], node->children[1]);
    else if (node->kind == GEN_DISCARD)
        gen_evaluate_discarded(&machine->evaluator, node->children[0]);
    else if (node->count)
        set_variable(machine, node->symbol, node->children[0]);
}

static item_mask execute(struct gen_machine *machine, const struct gen_node *node,
                         item_mask active) {
    struct gen_memory *memory = &machine->evaluator.memory;
    if (!active || memory->fault)
        return 0;
    machine->evaluator.together = active == machine->everyone;
    switch (node->kind) {
    case GEN_BLOCK:
        for (size_t i = 0; i < node->count; i++)
            active = execute(machine, node->children[i], active);
        return active;
    case GEN_HELPER:
        machine->helpers[node->symbol->index] = node;
        return active;
    case GEN_DECLARE:
    case GEN_ASSIGN:
    case GEN_DISCARD:
        for (item_mask rest = active; next_item(machine, &rest);)
            execute_simple(machine, node);
        return active;
    case GEN_CALL:
        execute_call(machine, node, active);
        return active;
    case GEN_OUTPUT:
        output(machine, node, active);
        return active;
    case GEN_IF:
        return execute_if(machine, node, active);
    case GEN_LOOP_UP:
    case GEN_LOOP_DOWN:
        return execute_loop(machine, node, active);
    case GEN_SWITCH:
        return execute_switch(machine, node, active);
    case GEN_BARRIER:
        if (active != machine->everyone)
            gen_memory_fault(memory, "barrier not reached by the whole group");
        gen_memory_barrier(memory, node->value);
        return active;
    case GEN_BREAK:
        machine->broken |= active;
        return 0;
    case GEN_CONTINUE:
        machine->continued |= active;
        return 0;
    default:
        return 0;
    }
}

static void *unwritten_buffer(struct pool *pool, const struct gen_parameter *parameter) {
    void *buffer = pool_alloc(pool, parameter->count, parameter->scalar->size);
    uint64_t bits = gen_unwritten(parameter->scalar);
    for (size_t i = 0; i < parameter->count; i++)
        scalar_store(parameter->scalar, buffer, i, bits);
    return buffer;
}

struct gen_outputs gen_interpret(struct pool *pool, const struct gen_kernel *kernel) {
    struct pool *scratch = pool_new();
    struct gen_shape shape = kernel->shapes[0];
    struct gen_machine machine = {
        {kernel, .memory = gen_memory_new(scratch, kernel)},
        .everyone = UINT64_MAX >> (GEN_MAX_GROUP - shape.group_size),
        .helpers = POOL_ARRAY(scratch, const struct gen_node *, kernel->symbols)};
    struct gen_memory *memory = &machine.evaluator.memory;
    struct gen_outputs outputs = {.parameters = gen_parameters(pool, kernel)};
    outputs.expected = POOL_ARRAY(pool, const void *, outputs.parameters.count);
    LIST_EACH (parameter, outputs.parameters)
        if (parameter->role == ROLE_OUTPUT)
            outputs.expected[parameter - outputs.parameters.items] =
                machine.outputs[parameter->scalar - scalar_types] =
                    unwritten_buffer(pool, parameter);

    for (unsigned group = 0; group < shape.groups; group++) {
        gen_memory_begin_group(memory, group);
        execute(&machine, kernel->body, machine.everyone);
    }

    LIST_EACH (parameter, outputs.parameters)
        if (parameter->role == ROLE_COUNTERS)
            outputs.expected[parameter - outputs.parameters.items] =
                pool_copy(pool, gen_memory_contents(memory, parameter->variable),
                          gen_size(parameter->variable->type));
    LIST_EXTEND(pool, outputs.undefined, machine.evaluator.undefined);
    outputs.fault = outputs.undefined.count ? GEN_UNDEFINED_BUILTIN : memory->fault;
    pool_free(scratch);
    return outputs;
}
