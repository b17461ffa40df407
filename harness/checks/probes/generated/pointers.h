/* Pointers and helper functions, in each address space. */
#pragma once

#include "checks/probes/generated/expression.h"

/* Declares a pointer, whose pointee then serves as a variable. */
void gen_add_pointer(struct generator *generator, gen_node_list *list);
gen_statement_maker gen_add_repointing;
/* Of a new helper, or of an earlier one with other arguments. */
gen_statement_maker gen_add_call;
