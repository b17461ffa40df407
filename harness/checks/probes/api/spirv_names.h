/* The numbers that SPIR-V and its OpenCL.std instruction set give to names. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* `name` is without its "Op". `typed`: the type of its result comes before the result's id. */
bool spirv_find_opcode(const char *name, uint32_t *code, bool *typed);
/* An enumerant, an extended instruction, or an opcode as OpSpecConstantOp names it. */
bool spirv_find_operand(const char *name, uint32_t *value);
