/* Changes to a kernel's tree, and whether the result would still compile. */
#pragma once

#include "checks/probes/generated/tree.h"

/* `position` is that in gen_flatten, and any number of nodes take its place. */
const struct gen_node *gen_replace(struct pool *pool, const struct gen_node *body, size_t position,
                                   const gen_node_list *replacements);
/* Without the statements that declare or assign the symbol by its name. */
const struct gen_node *gen_without_variable(struct pool *pool, const struct gen_node *node,
                                            size_t symbol);
const struct gen_node *gen_without_outputs(struct pool *pool, const struct gen_node *node,
                                           const struct gen_node *kept);
const struct gen_node *gen_without_dead_variables(struct pool *pool, const struct gen_node *body);
/* For each node of gen_flatten, whether any other number of its type could stand there. */
const bool *gen_find_values(struct pool *pool, const struct gen_node *body, size_t nodes);
bool gen_compiles(struct pool *pool, const struct gen_kernel *kernel);
