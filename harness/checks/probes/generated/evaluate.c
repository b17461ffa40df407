#include "checks/probes/generated/evaluate.h"

#include "checks/probes/generated/builtin.h"
#include "checks/probes/generated/cooperation.h"
#include "checks/probes/generated/operators.h"
#include "checks/probes/generated/parameters.h"

#include <math.h>
#include <string.h>

static struct gen_value single(uint64_t bits) {
    return (struct gen_value){{bits}};
}

static uint64_t evaluate_scalar(struct gen_evaluator *evaluator, const struct gen_node *node) {
    return gen_evaluate(evaluator, node).lanes[0];
}

static struct gen_location locate(struct gen_evaluator *evaluator, const struct gen_node *place) {
    if (place->kind == GEN_NAMED)
        return gen_memory_locate(&evaluator->memory, place->symbol);
    const struct gen_node *whole = place->children[0];
    if (place->kind == GEN_POINTEE) {
        struct gen_value pointer = gen_evaluate(evaluator, whole);
        return (struct gen_location){pointer.lanes[0], pointer.lanes[1]};
    }
    struct gen_location location = locate(evaluator, whole);
    if (place->kind == GEN_MEMBER) {
        location.offset += whole->type->offsets[place->value];
        return location;
    }
    uint64_t index = evaluate_scalar(evaluator, place->children[1]);
    size_t elements = place->kind == GEN_SPAN ? place->type->lanes : 1;
    if (index > gen_memory_length(&evaluator->memory, location.symbol, whole->type) - elements)
        gen_memory_fault(&evaluator->memory, "index out of bounds");
    location.offset += index * gen_size(whole->type->element);
    return location;
}

static struct gen_value operate_on_doubles(enum gen_operator op,
                                           const struct gen_value operands[GEN_MAX_OPERANDS]) {
    double reals[3], result;
    for (size_t i = 0; i < COUNT_OF(reals); i++)
        memcpy(&reals[i], operands[i].lanes, sizeof reals[i]);
    if (op == OP_TO_DOUBLE)
        result = (double)operands[0].lanes[0];
    else
        result = op == OP_NEGATE ? -reals[0] : fma(reals[0], reals[1], reals[2]);
    return single(scalar_load(SCALAR(DOUBLE), &result, 0));
}

static struct gen_value operate(struct gen_evaluator *evaluator, const struct gen_node *node) {
    enum gen_operator op = (enum gen_operator)node->value;
    struct gen_value operands[GEN_MAX_OPERANDS] = {gen_evaluate(evaluator, node->children[0])};
    bool first_holds = operands[0].lanes[0];
    if (op == OP_CHOOSE)
        return gen_evaluate(evaluator, node->children[first_holds ? 1 : 2]);
    if (op == OP_BOTH || op == OP_EITHER)
        return single(first_holds == (op == OP_EITHER)
                          ? first_holds
                          : evaluate_scalar(evaluator, node->children[1]) != 0);
    for (size_t i = 1; i < node->count; i++)
        operands[i] = gen_evaluate(evaluator, node->children[i]);
    if (op >= OP_TO_DOUBLE)
        return operate_on_doubles(op, operands);

    struct gen_value result = {0};
    if (op == OP_REMAINDER && !operands[1].lanes[0]) {
        gen_memory_fault(&evaluator->memory, "division by zero");
        return result;
    }
    for (unsigned lane = 0; lane < node->type->lanes; lane++) {
        uint32_t words[GEN_MAX_OPERANDS] = {0};
        for (size_t i = 0; i < node->count; i++)
            words[i] = (uint32_t)operands[i].lanes[lane];
        result.lanes[lane] = gen_operator_apply(op, words);
    }
    return result;
}

static struct gen_value call_builtin(struct gen_evaluator *evaluator, const struct gen_node *node) {
    struct form_call call;
    for (size_t i = 0; i < node->count; i++) {
        struct gen_value operand = gen_evaluate(evaluator, node->children[i]);
        memcpy(call.operands[i], operand.lanes, sizeof operand.lanes);
    }
    struct gen_value result = {0};
    if (gen_builtin_apply(node->builtin, &call, result.lanes))
        return result;
    if (!node->fallback) {
        gen_memory_fault(&evaluator->memory, GEN_UNDEFINED_BUILTIN);
        return result;
    }
    bool known = false;
    LIST_EACH (undefined, evaluator->undefined)
        known = known || *undefined == node;
    if (!known)
        LIST_PUSH(evaluator->memory.pool, evaluator->undefined, node);
    return gen_evaluate(evaluator, node->fallback);
}

static void require_whole_group(struct gen_evaluator *evaluator) {
    if (!evaluator->together)
        gen_memory_fault(&evaluator->memory, "sub-group function not reached by the whole group");
}

static struct gen_value apply_atomic(struct gen_evaluator *evaluator, const struct gen_node *node,
                                     bool discarded) {
    const struct gen_atomic *atomic = &gen_atomics[node->value];
    if (atomic->sub_groups)
        require_whole_group(evaluator);
    uint32_t operands[2] = {0};
    for (size_t i = 1; i < node->count; i++)
        operands[i - 1] = (uint32_t)evaluate_scalar(evaluator, node->children[i]);
    bool commutes = discarded ? atomic->effect <= EFFECT_TICKET : atomic->effect == EFFECT_TICKET;
    enum gen_use use = commutes ? USE_COMMUTING + atomic->effect : USE_WRITE;
    struct gen_location location = locate(evaluator, node->children[0]);
    struct gen_value old;
    gen_memory_load(&evaluator->memory, location, node->type, use, &old);
    struct gen_value now =
        single(gen_atomic_apply(atomic, node->type->scalar, (uint32_t)old.lanes[0], operands));
    gen_memory_store(&evaluator->memory, location, node->type, use, &now);
    return old;
}

void gen_evaluate_discarded(struct gen_evaluator *evaluator, const struct gen_node *atomic) {
    apply_atomic(evaluator, atomic, true);
}

static uint64_t given_value(const struct gen_evaluator *evaluator, enum gen_name name) {
    const struct gen_memory *memory = &evaluator->memory;
    if (name >= NAME_SIZE)
        return gen_argument(evaluator->kernel, name);
    return name == NAME_ME ? memory->item : name == NAME_ID ? gen_global_id(memory) : memory->group;
}

struct gen_value gen_evaluate(struct gen_evaluator *evaluator, const struct gen_node *node) {
    struct gen_value result = {0};
    switch (node->kind) {
    case GEN_CONSTANT:
        for (unsigned i = 0; i < node->type->lanes; i++)
            result.lanes[i] = node->value;
        return result;
    case GEN_INPUT:
        for (unsigned i = 0; i < node->type->lanes; i++)
            result.lanes[i] = gen_input(evaluator->kernel, node->type->scalar,
                                        gen_global_id(&evaluator->memory) * GEN_INPUTS_PER_ITEM +
                                            node->value + i);
        return result;
    case GEN_PACK:
        for (unsigned i = 0; i < node->type->lanes; i++)
            result.lanes[i] =
                i < node->count ? evaluate_scalar(evaluator, node->children[i]) : result.lanes[0];
        return result;
    case GEN_SWIZZLE: {
        struct gen_value vector = gen_evaluate(evaluator, node->children[0]);
        for (unsigned i = 0; i < node->type->lanes; i++)
            result.lanes[i] = vector.lanes[node->value >> 4 * i & 15];
        return result;
    }
    case GEN_ADDRESS: {
        struct gen_location location = locate(evaluator, node->children[0]);
        return (struct gen_value){{location.symbol, location.offset}};
    }
    case GEN_OPERATION:
        return operate(evaluator, node);
    case GEN_BUILTIN:
        return call_builtin(evaluator, node);
    case GEN_ATOMIC:
        return apply_atomic(evaluator, node, false);
    case GEN_COLLECTIVE:
        require_whole_group(evaluator);
        return gen_evaluate(evaluator, node->children[0]);
    default:
        if (node->kind == GEN_NAMED && node->symbol->index < NAME_I)
            return single(given_value(evaluator, (enum gen_name)node->symbol->index));
        gen_memory_load(&evaluator->memory, locate(evaluator, node), node->type, USE_READ, &result);
        return result;
    }
}

void gen_evaluate_into(struct gen_evaluator *evaluator, struct gen_location to,
                       const struct gen_node *node) {
    const struct gen_type *type = node->type;
    if (node->kind == GEN_LIST) {
        for (size_t i = 0; i < node->count; i++) {
            size_t offset =
                type->class == CLASS_ARRAY ? i * gen_size(type->element) : type->offsets[i];
            gen_evaluate_into(evaluator, (struct gen_location){to.symbol, to.offset + offset},
                              node->children[i]);
        }
    } else if (type->class >= CLASS_ARRAY) {
        gen_memory_copy(&evaluator->memory, to, locate(evaluator, node), gen_size(type));
    } else {
        struct gen_value value = gen_evaluate(evaluator, node);
        gen_memory_store(&evaluator->memory, to, type, USE_WRITE, &value);
    }
}

void gen_evaluate_assignment(struct gen_evaluator *evaluator, const struct gen_node *target,
                             const struct gen_node *node) {
    if (target->kind != GEN_SWIZZLE) {
        gen_evaluate_into(evaluator, locate(evaluator, target), node);
        return;
    }
    const struct gen_node *vector = target->children[0];
    struct gen_value lanes = gen_evaluate(evaluator, node), whole = gen_evaluate(evaluator, vector);
    for (unsigned i = 0; i < target->type->lanes; i++)
        whole.lanes[target->value >> 4 * i & 15] = lanes.lanes[i];
    gen_memory_store(&evaluator->memory, locate(evaluator, vector), vector->type, USE_WRITE,
                     &whole);
}
