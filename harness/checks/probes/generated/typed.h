/* Random expressions of any scalar or vector type. */
#pragma once

#include "checks/probes/generated/expression.h"

void gen_draw_palette(struct generator *generator);
const struct gen_type *gen_draw_number(struct generator *generator);

const struct gen_node *gen_draw_constant(struct generator *generator, const struct gen_type *type);
const struct gen_node *gen_draw_input(struct generator *generator, const struct gen_type *type);
const struct gen_node *gen_typed_expression(struct generator *generator,
                                            const struct gen_type *type, unsigned depth);
/* An operator or a builtin function on operands of `type`. Its result may have another. */
const struct gen_node *gen_draw_builtin(struct generator *generator, const struct gen_type *type,
                                        unsigned depth);
const struct gen_node *gen_typed_condition(struct generator *generator);
