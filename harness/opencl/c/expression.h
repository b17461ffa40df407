/* Operands as C expressions. */
#pragma once

#include "opencl/c/writer.h"

const char *c_expression(struct c_writer *writer, struct ocl_operand operand);
/* Those from `first` on, with commas between. */
const char *c_expressions(struct c_writer *writer, ocl_operand_list operands, size_t first);
/* Data that must be made is made in a statement of its own, which a timing can leave out. */
const char *c_input(struct c_writer *writer, struct ocl_operand operand);
/* A call, in the macro that checks its code: one of `codes`, or success for "", or any for NULL. */
const char *c_checked_call(struct pool *pool, enum ocl_call call, const char *arguments,
                           const char *codes);
