/* Each field of a struct kernel_argument as a column: its values in all of the structs, end to end.
 */
#pragma once

#include "checks/kinds/kernel/argument.h"

enum field_direction { GATHER, SCATTER };

/* Gathers from `structs` into `column`, or scatters the other way. */
void fields_copy(const struct kernel_argument *argument, const struct struct_field *field,
                 unsigned char *structs, unsigned char *column, enum field_direction direction);
/* Into a new column. */
unsigned char *fields_gather(struct pool *pool, const struct kernel_argument *argument,
                             const struct struct_field *field, unsigned char *structs);
/* Tells a trace, if there is one, what the field at `index` is to hold. */
void fields_trace(struct pool *pool, const struct binding *binding, size_t index);
