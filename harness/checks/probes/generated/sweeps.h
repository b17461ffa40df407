/* Loops over arrays, of the kind that compilers unroll and vectorise. */
#pragma once

#include "checks/probes/generated/expression.h"

/* A row of gen_hints. */
size_t gen_draw_hint(struct generator *generator);
gen_statement_maker gen_add_sweep;
