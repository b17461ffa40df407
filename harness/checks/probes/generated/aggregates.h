/* Random arrays, structs and unions. */
#pragma once

#include "checks/probes/generated/expression.h"

const struct gen_type *gen_draw_array(struct generator *generator);
/* A struct, a union, or a short array of either. */
const struct gen_type *gen_draw_aggregate(struct generator *generator);
