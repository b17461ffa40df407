/* Struct arguments: OpenCL C's layout, and each field as a column of values of its own. */
#pragma once

#include "checks/kinds/kernel/argument.h"

/* Reads `fields`, `packed` and `size`, and makes the argument's type the struct's bytes. */
bool fields_read_layout(struct reader *reader, const struct node *node, struct argument *argument);

/* Puts the fields' own values, or poison, over the binding's contents. */
bool fields_prepare(struct job *job, struct binding *binding);
/* A copy of one field's values in all of the structs, end to end. */
unsigned char *fields_gather(struct pool *pool, const struct argument *argument,
                             const struct field *field, unsigned char *structs);
/* Padding is not compared. */
bool fields_compare(struct job *job, const struct binding *binding);
