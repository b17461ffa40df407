/* Puts builtins and conversions together with operands, each with a fallback for gen_repair. */
#pragma once

#include "checks/probes/generated/builtin.h"
#include "checks/probes/generated/expression.h"

const struct gen_node *gen_typed_constant(struct generator *generator, const struct gen_type *type,
                                          uint64_t bits);
/* `operands` have the builtin's own types. */
const struct gen_node *gen_call_builtin(struct generator *generator,
                                        const struct gen_builtin *builtin,
                                        const struct gen_node *const *operands);
/* The first overload for the first operand's type. */
const struct gen_node *gen_call_named(struct generator *generator, const char *name,
                                      const struct gen_node *const *operands);
/* A builtin of two operands of one type, with a result of that type even if C promotes it. */
const struct gen_node *gen_combine(struct generator *generator, const char *name,
                                   const struct gen_node *left, const struct gen_node *right);
/* From one integer type to another with the same lanes, keeping the low bits. */
const struct gen_node *gen_wrap(struct generator *generator, const struct gen_node *value,
                                const struct gen_type *type);
/* Between types of the same size and lanes. */
const struct gen_node *gen_reinterpret(struct generator *generator, const struct gen_node *value,
                                       const struct gen_type *type);
/* From any number to any other, in one of the ways that the language has. */
const struct gen_node *gen_convert(struct generator *generator, const struct gen_node *value,
                                   const struct gen_type *type);
