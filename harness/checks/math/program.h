/* The OpenCL C of a survey: one program for all of its widths. */
#pragma once

#include "checks/math/survey.h"

/* Rows of a buffer for each width: the strands, and room for vectors of three to overshoot. */
enum { OUTPUT_ROWS = STRANDS + 2 };

/* A function's kernel takes the operands or the ramps' starts, the outputs, their pitch and a
 * width.
 *
 * Over a sample, a work-item is a vector, and one kernel serves all widths: that compiles in half
 * the time. Over ramps, dimension 0 is the column, and dimension 1 the vector within it. There each
 * width has its own kernel, or CPU drivers would not vectorise the scalar across work-items.
 *
 * Kernel `compare(outputs, marks, first, stamp)` runs over the words of the first width's strands.
 * For each other width and strand that differs it sets a mark to `stamp`, and the first mark in any
 * case, to show that it ran.
 *
 * A `packed` program has the kernels of some other functions too. */
const char *program_source(struct pool *pool, const struct math_survey *survey, bool packed);
/* One kernel for all widths, or one for each, in the order of the survey's list. */
size_t program_kernel_count(const struct math_survey *survey);
const char *program_kernel_name(struct pool *pool, const struct math_survey *survey, size_t place);
/* The pragma that the type needs; may be empty. */
const char *program_preamble(const struct float_format *format);
/* "float4", or "float" for a width of 1. */
const char *program_type_name(struct pool *pool, const char *scalar, size_t width);
/* Statements that call the function on x, y and z, leaving `first` and perhaps `second`. */
const char *program_call(struct pool *pool, const struct math_rule *rule, size_t width);
const char *program_operand_type(const struct math_rule *rule, size_t operand);
