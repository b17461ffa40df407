/* Where the fields of a struct kernel_argument lie, by the rules of OpenCL C. */
#pragma once

#include "checks/kinds/kernel/argument.h"

/* Reads `fields`, `packed` and `size`, and makes the argument's type the struct's bytes. */
bool layout_read(struct reader *reader, const struct node *node, struct kernel_argument *argument);
