/* A group's work-items go through each statement together, under a mask. That is one of the orders
 * a device may choose, and without races all of them give the same output. */
#include "checks/probes/generated/interpret.h"

#include "checks/probes/generated/operators.h"

#include <math.h>

enum { MAX_ROUNDS = 64 };

/* A bit for each work-item of the group. */
typedef uint64_t item_mask;

/* A uint or a condition is lane 0, and a private array's elements are lanes. */
struct gen_value {
    uint32_t lanes[GEN_MAX_LANES];
    double real;
};

struct local_element {
    uint32_t value;
    bool defined;
    /* Since the last barrier. */
    item_mask readers, writers;
};

struct gen_machine {
    const struct gen_kernel *kernel;
    struct gen_outputs *outputs;
    unsigned group;
    item_mask everyone;
    /* Those who have left the innermost loop or switch, and the innermost loop's round. */
    item_mask broken, continued;
    size_t private_length;
    struct gen_value variables[GEN_MAX_GROUP][NAME_COUNT];
    struct local_element local[2][GEN_MAX_GROUP];
    /* Takes an access that is out of bounds. */
    uint32_t nowhere;
};

static item_mask bit(unsigned item) {
    return (item_mask)1 << item;
}

static void fault(struct gen_machine *machine, const char *what) {
    if (!machine->outputs->fault)
        machine->outputs->fault = what;
}

static size_t global_id(const struct gen_machine *machine, unsigned item) {
    return (size_t)machine->group * machine->kernel->group_size + item;
}

static struct gen_value evaluate(struct gen_machine *machine, const struct gen_node *node,
                                 unsigned item);

static uint32_t evaluate_uint(struct gen_machine *machine, const struct gen_node *node,
                              unsigned item) {
    return evaluate(machine, node, item).lanes[0];
}

static uint32_t *access_element(struct gen_machine *machine, const struct gen_node *node,
                                unsigned item, bool write) {
    uint32_t index = evaluate_uint(machine, node->children[0], item);
    if (index >= (node->value == NAME_P ? machine->private_length : machine->kernel->group_size)) {
        fault(machine, "index out of bounds");
        return &machine->nowhere;
    }
    if (node->value == NAME_P)
        return &machine->variables[item][NAME_P].lanes[index];
    struct local_element *element = &machine->local[node->value - NAME_L][index];
    if ((element->writers | (write ? element->readers : 0)) & ~bit(item))
        fault(machine, "data race");
    if (!write && !element->defined)
        fault(machine, "local memory read before it is written");
    *(write ? &element->writers : &element->readers) |= bit(item);
    element->defined = true;
    return &element->value;
}

static struct gen_value operate(struct gen_machine *machine, const struct gen_node *node,
                                unsigned item) {
    enum gen_operator op = (enum gen_operator)node->value;
    struct gen_value operands[GEN_MAX_OPERANDS] = {evaluate(machine, node->children[0], item)};
    bool first_holds = operands[0].lanes[0];
    if (op == OP_CHOOSE)
        return evaluate(machine, node->children[first_holds ? 1 : 2], item);
    if ((op == OP_BOTH && !first_holds) || (op == OP_EITHER && first_holds))
        return operands[0];
    for (size_t i = 1; i < node->count; i++)
        operands[i] = evaluate(machine, node->children[i], item);
    if (op == OP_BOTH || op == OP_EITHER)
        return operands[1];
    if (op == OP_TO_DOUBLE)
        return (struct gen_value){.real = operands[0].lanes[0]};
    if (op == OP_NEGATE)
        return (struct gen_value){.real = -operands[0].real};
    if (op == OP_FMA)
        return (struct gen_value){.real =
                                      fma(operands[0].real, operands[1].real, operands[2].real)};

    struct gen_value result = {0};
    if (op == OP_REMAINDER && !operands[1].lanes[0]) {
        fault(machine, "division by zero");
        return result;
    }
    for (unsigned i = 0; i < (node->type == GEN_VECTOR ? machine->kernel->lanes : 1); i++)
        result.lanes[i] =
            gen_operator_apply(op, (uint32_t[]){operands[0].lanes[i], operands[1].lanes[i],
                                                operands[2].lanes[i], operands[3].lanes[i]});
    return result;
}

static struct gen_value number(uint32_t value) {
    return (struct gen_value){.lanes = {value}, .real = value};
}

static struct gen_value evaluate(struct gen_machine *machine, const struct gen_node *node,
                                 unsigned item) {
    struct gen_value result = {0};
    switch (node->kind) {
    case GEN_CONSTANT:
        return number((uint32_t)node->value);
    case GEN_NAMED:
        return machine->variables[item][node->value];
    case GEN_INPUT:
        return number(gen_input(machine->kernel, node->type,
                                global_id(machine, item) * GEN_INPUTS_PER_ITEM + node->value));
    case GEN_ELEMENT:
        return number(*access_element(machine, node, item, false));
    case GEN_PACK:
        for (unsigned i = 0; i < machine->kernel->lanes; i++)
            result.lanes[i] = evaluate_uint(machine, node->children[i % node->count], item);
        return result;
    case GEN_SWIZZLE: {
        struct gen_value vector = evaluate(machine, node->children[0], item);
        for (unsigned i = 0; i < GEN_MAX_LANES; i++)
            result.lanes[i] = vector.lanes[node->value >> 4 * i & 15];
        return result;
    }
    default:
        return operate(machine, node, item);
    }
}

static void declare(struct gen_machine *machine, const struct gen_node *node, unsigned item) {
    struct gen_value *variable = &machine->variables[item][node->value];
    if (node->value == NAME_P) {
        machine->private_length = node->count;
        for (size_t i = 0; i < node->count; i++)
            variable->lanes[i] = evaluate_uint(machine, node->children[i], item);
    } else if (node->count) {
        *variable = evaluate(machine, node->children[0], item);
    }
}

static void assign(struct gen_machine *machine, const struct gen_node *node, unsigned item) {
    const struct gen_node *target = node->children[0];
    struct gen_value value = evaluate(machine, node->children[1], item);
    if (target->kind == GEN_ELEMENT)
        *access_element(machine, target, item, true) = value.lanes[0];
    else if (target->kind == GEN_SWIZZLE)
        machine->variables[item][target->children[0]->value].lanes[target->value] = value.lanes[0];
    else
        machine->variables[item][target->value] = value;
}

static void output(struct gen_machine *machine, const struct gen_node *node, unsigned item) {
    const struct gen_kernel *kernel = machine->kernel;
    enum gen_type type = node->children[0]->type;
    struct gen_value value = evaluate(machine, node->children[0], item);
    size_t at = global_id(machine, item) * gen_output_place(kernel, type == GEN_DOUBLE, NULL) +
                gen_output_place(kernel, type == GEN_DOUBLE, node);
    if (type == GEN_DOUBLE)
        machine->outputs->doubles[at] = value.real;
    else
        for (unsigned i = 0; i < (type == GEN_VECTOR ? kernel->lanes : 1); i++)
            machine->outputs->uints[at + i] = value.lanes[i];
}

static void barrier(struct gen_machine *machine, item_mask active) {
    if (active != machine->everyone)
        fault(machine, "barrier not reached by the whole group");
    for (size_t array = 0; array < COUNT_OF(machine->local); array++)
        for (size_t i = 0; i < GEN_MAX_GROUP; i++)
            machine->local[array][i].readers = machine->local[array][i].writers = 0;
}

/* Returns those of `active` who go on to the next statement. */
static item_mask execute(struct gen_machine *machine, const struct gen_node *node,
                         item_mask active);

static item_mask execute_if(struct gen_machine *machine, const struct gen_node *node,
                            item_mask active) {
    item_mask taken = 0;
    for (unsigned item = 0; item < GEN_MAX_GROUP; item++)
        if (active & bit(item) && evaluate_uint(machine, node->children[0], item))
            taken |= bit(item);
    item_mask after = execute(machine, node->children[1], taken);
    return after | execute(machine, node->children[2], active & ~taken);
}

/* Sets the counter for this round, and says whether the round takes place. */
static bool begin_round(struct gen_machine *machine, const struct gen_node *loop, unsigned item,
                        uint32_t round) {
    uint32_t *counter = &machine->variables[item][loop->value].lanes[0];
    if (loop->kind == GEN_LOOP_UP) {
        *counter = round;
        return round < evaluate_uint(machine, loop->children[0], item);
    }
    *counter = round ? *counter - 1 : evaluate_uint(machine, loop->children[0], item);
    return *counter > 0;
}

static item_mask execute_loop(struct gen_machine *machine, const struct gen_node *node,
                              item_mask active) {
    item_mask outer_broken = machine->broken, outer_continued = machine->continued, done = 0;
    machine->broken = 0;
    for (uint32_t round = 0; active; round++) {
        if (round > MAX_ROUNDS)
            fault(machine, "loop too long");
        for (unsigned item = 0; item < GEN_MAX_GROUP; item++)
            if (active & bit(item) && !begin_round(machine, node, item, round))
                done |= bit(item);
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
    uint32_t selectors[GEN_MAX_GROUP] = {0};
    for (unsigned item = 0; item < GEN_MAX_GROUP; item++)
        if (waiting & bit(item))
            selectors[item] = evaluate_uint(machine, node->children[0], item);
    item_mask outer_broken = machine->broken, active = 0;
    machine->broken = 0;
    for (size_t i = 1; i < node->count; i++) {
        for (unsigned item = 0; item < GEN_MAX_GROUP; item++)
            if (i + 1 == node->count || selectors[item] == node->children[i]->value)
                active |= waiting & bit(item);
        waiting &= ~active;
        active = execute(machine, node->children[i], active);
    }
    active |= machine->broken;
    machine->broken = outer_broken;
    return active;
}

static item_mask
execute_each(struct gen_machine *machine, const struct gen_node *node, item_mask active,
             void (*step)(struct gen_machine *, const struct gen_node *, unsigned)) {
    for (unsigned item = 0; item < GEN_MAX_GROUP; item++)
        if (active & bit(item))
            step(machine, node, item);
    return active;
}

static item_mask execute(struct gen_machine *machine, const struct gen_node *node,
                         item_mask active) {
    if (!active || machine->outputs->fault)
        return 0;
    switch (node->kind) {
    case GEN_BLOCK:
        for (size_t i = 0; i < node->count; i++)
            active = execute(machine, node->children[i], active);
        return active;
    case GEN_DECLARE:
        return execute_each(machine, node, active, declare);
    case GEN_ASSIGN:
        return execute_each(machine, node, active, assign);
    case GEN_OUTPUT:
        return execute_each(machine, node, active, output);
    case GEN_IF:
        return execute_if(machine, node, active);
    case GEN_LOOP_UP:
    case GEN_LOOP_DOWN:
        return execute_loop(machine, node, active);
    case GEN_SWITCH:
        return execute_switch(machine, node, active);
    case GEN_BARRIER:
        barrier(machine, active);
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

static void run_group(const struct gen_kernel *kernel, unsigned group,
                      struct gen_outputs *outputs) {
    struct gen_machine machine = {.kernel = kernel, .outputs = outputs, .group = group};
    for (unsigned item = 0; item < kernel->group_size; item++) {
        struct gen_value *variables = machine.variables[item];
        variables[NAME_ME] = number(item);
        variables[NAME_ID] = number((uint32_t)global_id(&machine, item));
        variables[NAME_GROUP] = number(group);
        variables[NAME_SIZE] = variables[NAME_N] = number(kernel->group_size);
        variables[NAME_X] = number(kernel->x);
        variables[NAME_Y] = number(kernel->y);
        machine.everyone |= bit(item);
    }
    execute(&machine, kernel->body, machine.everyone);
}

struct gen_outputs gen_interpret(struct pool *pool, const struct gen_kernel *kernel) {
    size_t items = gen_items(kernel);
    struct gen_outputs outputs = {.uint_count = items * gen_output_place(kernel, false, NULL),
                                  .double_count = items * gen_output_place(kernel, true, NULL)};
    outputs.uints = POOL_ARRAY(pool, uint32_t, outputs.uint_count);
    outputs.doubles = POOL_ARRAY(pool, double, outputs.double_count);
    for (size_t i = 0; i < outputs.uint_count; i++)
        outputs.uints[i] = GEN_UNWRITTEN;
    for (size_t i = 0; i < outputs.double_count; i++)
        outputs.doubles[i] = GEN_UNWRITTEN;
    for (unsigned group = 0; group < kernel->groups; group++)
        run_group(kernel, group, &outputs);
    return outputs;
}
