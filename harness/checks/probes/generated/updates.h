/* Statements that compute in variables of drawn types. */
#pragma once

#include "checks/probes/generated/expression.h"

/* Mostly builds on the target's old value, so that earlier statements still count. */
void gen_update(struct generator *generator, const struct gen_node *target, unsigned depth,
                gen_node_list *list);

gen_statement_maker gen_add_typed_update;
/* A builtin whose result is output at once, so that nothing can mask it. */
gen_statement_maker gen_add_builtin_output;
/* Of a whole struct or union. */
gen_statement_maker gen_add_copy;
/* A loop that carries every variable from round to round, so that all are live at once. */
void gen_add_rounds(struct generator *generator, gen_node_list *list);
