/* The interpreter's expressions, for one work-item at a time. */
#pragma once

#include "checks/probes/generated/memory.h"

#define GEN_UNDEFINED_BUILTIN "operands for which a builtin is undefined"

struct gen_evaluator {
    const struct gen_kernel *kernel;
    struct gen_memory memory;
    /* The whole group is at this statement. */
    bool together;
    /* The builtins that were undefined. Each has given the value of its fallback instead. */
    gen_node_list undefined;
};

/* Of a number or a pointer. */
struct gen_value gen_evaluate(struct gen_evaluator *evaluator, const struct gen_node *node);
/* Of any type. */
void gen_evaluate_into(struct gen_evaluator *evaluator, struct gen_location to,
                       const struct gen_node *node);
void gen_evaluate_assignment(struct gen_evaluator *evaluator, const struct gen_node *target,
                             const struct gen_node *node);
/* An atomic whose result is not used, so that other work-items may do the like meanwhile. */
void gen_evaluate_discarded(struct gen_evaluator *evaluator, const struct gen_node *atomic);

static inline size_t gen_global_id(const struct gen_memory *memory) {
    return (size_t)memory->group * memory->shape.group_size + memory->item;
}
