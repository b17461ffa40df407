/* A kernel's variables: their names, their first values, and their way to the outputs. */
#pragma once

#include "checks/probes/generated/expression.h"

/* Fills the scope's names. If the kernel is to fit any shape, it has no literal for its size. */
void gen_name_everything(struct generator *generator, bool fits_any_shape);
void gen_add_beginning(struct generator *generator, gen_node_list *list);
/* If so, a barrier must come before the ending. */
bool gen_has_local_counters(const struct generator *generator);
void gen_add_ending(struct generator *generator, gen_node_list *list);
